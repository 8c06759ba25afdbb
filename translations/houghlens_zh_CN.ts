<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Cli</name>
    <message>
        <source>HoughLens trains an object detector on your images and shows why each detection fired.
Without a subcommand it opens the window.</source>
        <translation>HoughLens 用您的图像训练目标检测器，并展示每个检测结果的触发原因。
不带子命令时将打开窗口。</translation>
    </message>
    <message>
        <source>Use this many threads; all cores unless given</source>
        <translation>使用的线程数；默认使用所有核心</translation>
    </message>
    <message>
        <source>Print this many rows of each list; 10 unless given. JSON has all</source>
        <translation>每个列表输出的行数；默认为 10。JSON 包含全部内容</translation>
    </message>
    <message>
        <source>Not written, because %1 cannot hold them:</source>
        <translation>以下内容未写入，因为 %1 无法保存：</translation>
    </message>
    <message>
        <source>Wrote %1 training and %2 test images of synthetic vehicles to %3.</source>
        <translation>已将合成车辆的 %1 张训练图像和 %2 张测试图像写入 %3。</translation>
    </message>
    <message>
        <source>Write the built-in synthetic data set, with the splits train and test</source>
        <translation>写出内置的合成数据集，包含划分 train 和 test</translation>
    </message>
    <message>
        <source>The number of training images; %1 unless given</source>
        <translation>训练图像的数量；默认为 %1</translation>
    </message>
    <message>
        <source>The number of test images; %1 unless given</source>
        <translation>测试图像的数量；默认为 %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n detection(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 个检测结果写入 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) took %1 s.</source>
        <translation>
            <numerusform>%n 张图像用时 %1 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>The COCO results file to write</source>
        <translation>要写入的 COCO 结果文件</translation>
    </message>
    <message>
        <source>Take only every Nth image, starting with the Ith; evaluate takes the parts together</source>
        <translation>从第 I 张起，每 N 张图像只取一张；evaluate 可将各部分合并评估</translation>
    </message>
    <message>
        <source>A COCO results file, or the parts of one run</source>
        <translation>一个 COCO 结果文件，或同一次运行的各个部分</translation>
    </message>
    <message>
        <source>The test images would be the training images. Give others with --test or --test-split.</source>
        <translation>测试图像将与训练图像相同。请用 --test 或 --test-split 指定其他图像。</translation>
    </message>
    <message>
        <source>Wrote report.html, tables and figures to %1.</source>
        <translation>已将 report.html、表格和图表写入 %1。</translation>
    </message>
    <message>
        <source>The data to test on; DATA unless given</source>
        <translation>用于测试的数据；默认为 DATA</translation>
    </message>
    <message>
        <source>Its split; val, or else test, unless given</source>
        <translation>测试数据的划分；默认为 val，若没有则为 test</translation>
    </message>
    <message>
        <source>The attribute for the pose experiment; the first length or angle unless given</source>
        <translation>pose 实验所用的属性；默认为第一个长度或角度属性</translation>
    </message>
    <message>
        <source>Wrote the figures and explanation.json to %1.</source>
        <translation>已将图表和 explanation.json 写入 %1。</translation>
    </message>
    <message>
        <source>Write the votes, support, backprojection and nearest examples of one detection</source>
        <translation>写出一个检测结果的投票、支持集、反投影和最近邻样本</translation>
    </message>
    <message>
        <source>The image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Explain the best detection that covers this pixel, or else the votes for it</source>
        <translation>解释覆盖此像素的最佳检测结果；若没有，则解释投向此像素的投票</translation>
    </message>
    <message>
        <source>Show what a data set holds, and every problem found in it</source>
        <translation>显示数据集的内容，以及在其中发现的所有问题</translation>
    </message>
    <message>
        <source>train an object detector and see why each detection fired</source>
        <translation>训练目标检测器并查看每个检测结果的触发原因</translation>
    </message>
    <message>
        <source>Print the manual page, or the completion script for bash</source>
        <translation>输出手册页或 bash 补全脚本</translation>
    </message>
    <message>
        <source>Show how much each view&apos;s examples vote for the other views, leaving each object&apos;s own votes out</source>
        <translation>显示各视角的样本为其他视角投票的多少，不计各目标自身的投票</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>The model file to write</source>
        <translation>要写入的模型文件</translation>
    </message>
    <message>
        <source>Derived labels</source>
        <translation>派生标注</translation>
    </message>
    <message>
        <source>Use only this split of DATA</source>
        <translation>只使用 DATA 的这一划分</translation>
    </message>
    <message>
        <source>Replace the views by bins of an angle, such as azimuth:16</source>
        <translation>用角度的分箱取代视角，例如 azimuth:16</translation>
    </message>
    <message>
        <source>Add the distance between two keypoints as an attribute, such as ankles=3,7</source>
        <translation>将两个关键点之间的距离添加为属性，例如 ankles=3,7</translation>
    </message>
    <message>
        <source>Using the project %1, which holds the edited labels. --format reads the source files instead.</source>
        <translation>正在使用项目 %1，其中保存着编辑过的标注。使用 --format 可改为读取源文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s); houghlens info lists them all.</source>
        <translation>
            <numerusform>另有 %n 个问题；houghlens info 可列出全部问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>The split of the background data</source>
        <translation>背景数据的划分</translation>
    </message>
    <message>
        <source>Take no background from DATA, because it labels only some of its objects</source>
        <translation>不从 DATA 提取背景，因为其中只标注了部分目标</translation>
    </message>
    <message>
        <source>Collect the gallery of views from this split of DATA, instead of from the training images</source>
        <translation>从 DATA 的这一划分收集视角图库，而不是从训练图像收集</translation>
    </message>
    <message>
        <source>Detection settings (the model&apos;s own unless given)</source>
        <translation>检测设置（默认使用模型自身的设置）</translation>
    </message>
    <message>
        <source>Training settings (the preset&apos;s unless given)</source>
        <translation>训练设置（默认使用预设的设置）</translation>
    </message>
    <message>
        <source>A model file that train wrote</source>
        <translation>由 train 写出的模型文件</translation>
    </message>
    <message>
        <source>The class; it may be left out when there is only one</source>
        <translation>类别；只有一个类别时可省略</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>以 JSON 格式输出结果</translation>
    </message>
    <message>
        <source>The result cannot be written to standard output.</source>
        <translation>无法将结果写入标准输出。</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands need none; see houghlens --help.</source>
        <translation>没有可用于打开窗口的显示环境。子命令不需要显示环境；请参阅 houghlens --help。</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
    <message>
        <source>%1
See %2 --help.</source>
        <translation>%1
请参阅 %2 --help。</translation>
    </message>
    <message>
        <source>Open the window on the synthetic demo, train, and show a detection</source>
        <translation>在窗口中打开合成演示数据，进行训练，并显示一个检测结果</translation>
    </message>
    <message>
        <source>Example:
  %1</source>
        <translation>示例：
  %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a subcommand.</source>
        <translation>“%1”不是子命令。</translation>
    </message>
    <message>
        <source>List likely label errors, and rank the training examples by their support for false positives; the default split is train</source>
        <translation>列出可能的标注错误，并按对假阳性的支持程度排列训练样本；默认划分为 train</translation>
    </message>
    <message>
        <source>Write the labels in another format, and list what it cannot hold</source>
        <translation>以另一种格式写出标注，并列出该格式无法保存的内容</translation>
    </message>
    <message>
        <source>The format to write</source>
        <translation>要写出的格式</translation>
    </message>
    <message>
        <source>A new file for coco, and for cvat or csv if it ends in .xml or .csv; else a new directory, which gets copies of the images</source>
        <translation>coco 为新文件；cvat 或 csv 以 .xml 或 .csv 结尾时也为新文件；否则为新目录，图像会复制到其中</translation>
    </message>
    <message>
        <source>Also write partly labelled images, whose unlabelled objects a trainer would take as background</source>
        <translation>同时写出部分标注的图像，训练时其中未标注的目标会被当作背景</translation>
    </message>
    <message>
        <source>The output directory</source>
        <translation>输出目录</translation>
    </message>
    <message>
        <source>must be I/N with I from 1 to N, such as 2/8, not &quot;%1&quot;.</source>
        <translation>必须是 I/N（I 为 1 到 N），例如 2/8，而不是“%1”。</translation>
    </message>
    <message>
        <source>Detect every class of a model; the default split is val, or else test</source>
        <translation>检测模型的所有类别；默认划分为 val，其次为 test</translation>
    </message>
    <message>
        <source>Score detections against the ground truth; the default split is that of detect</source>
        <translation>对照真值评估检测结果；默认划分与 detect 相同</translation>
    </message>
    <message>
        <source>Score this class; repeat it for several. Without it, all classes of DATA are scored, unless the detections have only one</source>
        <translation>评估此类别；可重复指定多个。未指定时评估 DATA 的所有类别，除非检测结果只有一个类别</translation>
    </message>
    <message>
        <source>The score threshold for error types, class confusion and count error. Without it, each class takes the score where its recall equals its precision</source>
        <translation>错误类型、类别混淆和计数误差所用的得分阈值。未指定时，每个类别取召回率等于精确率时的得分</translation>
    </message>
    <message>
        <source>Also write report.html, tables and figures to this directory</source>
        <translation>同时将 report.html、表格和图写入此目录</translation>
    </message>
    <message>
        <source>Run one of the paper&apos;s experiments on one class</source>
        <translation>对一个类别运行论文中的一项实验</translation>
    </message>
    <message>
        <source>The directory for the report, tables and figures</source>
        <translation>存放报告、表格和图的目录</translation>
    </message>
    <message>
        <source>Test on an evenly spaced subsample of at most this many images</source>
        <translation>在最多这么多张图像的等间隔子样本上测试</translation>
    </message>
    <message>
        <source>needs a pair of numbers X,Y, not &quot;%1&quot;.</source>
        <translation>需要一对数字 X,Y，而不是“%1”。</translation>
    </message>
    <message>
        <source>must be left, right, top, bottom or X0,Y0,X1,Y1, not &quot;%1&quot;.</source>
        <translation>必须是 left、right、top、bottom 或 X0,Y0,X1,Y1，而不是“%1”。</translation>
    </message>
    <message>
        <source>The rank of the detection among all classes, from 0 for the best</source>
        <translation>检测结果在所有类别中的排名，最佳为 0</translation>
    </message>
    <message>
        <source>Restrict the backprojection and the nearest examples to a part of the box: left, right, top, bottom, or X0,Y0,X1,Y1 in fractions of its sides</source>
        <translation>将反投影和最近邻样本限制在框的一部分：left、right、top、bottom，或以边长比例表示的 X0,Y0,X1,Y1</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>要输出的内容</translation>
    </message>
    <message>
        <source>The class; the model&apos;s first class with views unless given</source>
        <translation>类别；默认为模型中第一个有视角的类别</translation>
    </message>
    <message>
        <source>Train a detector; the default split is train</source>
        <translation>训练检测器；默认划分为 train</translation>
    </message>
    <message>
        <source>Train this class; repeat it for several. All classes unless given</source>
        <translation>训练此类别；可重复指定多个。默认为所有类别</translation>
    </message>
    <message>
        <source>A project, a data set&apos;s directory or label file, a directory of images, or one image</source>
        <translation>项目、数据集的目录或标注文件、图像目录或单张图像</translation>
    </message>
    <message>
        <source>The image directory, if it is not beside the labels</source>
        <translation>图像目录（如果不在标注旁边）</translation>
    </message>
    <message>
        <source>The format of the labels, where several are present</source>
        <translation>存在多种格式时标注的格式</translation>
    </message>
    <message>
        <source>Declare an attribute as plain, a length, or an angle in degrees. With angle:SUM a horizontal flip turns it into SUM minus the angle; 180 unless given</source>
        <translation>将属性声明为普通值、长度或角度（度）。使用 angle:SUM 时，水平翻转后为 SUM 减去该角度；默认为 180</translation>
    </message>
    <message>
        <source>A set of settings; %1 unless given</source>
        <translation>一组设置；默认为 %1</translation>
    </message>
    <message>
        <source>More images to sample background from. Boxes of the class are avoided, and unlabelled images count as empty</source>
        <translation>用于采样背景的更多图像。会避开该类别的框，未标注的图像视为空</translation>
    </message>
    <message>
        <source>Train on an evenly spaced subsample of at most this many examples per class</source>
        <translation>每个类别在最多这么多个样本的等间隔子样本上训练</translation>
    </message>
    <message>
        <source>The evaluation protocol; %1 unless given</source>
        <translation>评估协议；默认为 %1</translation>
    </message>
    <message>
        <source>shared codebook</source>
        <translation>共享码本</translation>
    </message>
    <message>
        <source>one-vs-the-rest</source>
        <translation>一对其余</translation>
    </message>
    <message>
        <source>joint</source>
        <translation>联合</translation>
    </message>
    <message>
        <source>separate</source>
        <translation>分离</translation>
    </message>
    <message>
        <source>Growing in seconds, and detection in milliseconds per image</source>
        <translation>构建时间（秒）和每张图像的检测时间（毫秒）</translation>
    </message>
    <message>
        <source>views</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>growing %1</source>
        <translation>生长：%1</translation>
    </message>
    <message>
        <source>detecting %1</source>
        <translation>检测：%1</translation>
    </message>
    <message>
        <source>Growing the codebooks</source>
        <translation>构建码本</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>milliseconds per image</source>
        <translation>每张图像毫秒数</translation>
    </message>
    <message>
        <source>Voting schemes and box estimates against one-vs-the-rest (Figs. 2 and 4)</source>
        <translation>各种投票方案和框估计方法与“一对其余”的比较（图 2 和图 4）</translation>
    </message>
    <message>
        <source>The number of examples per view (Fig. 3)</source>
        <translation>每个视角的样本数（图 3）</translation>
    </message>
    <message>
        <source>Sharing of features across views (Figs. 4b and 5a)</source>
        <translation>视角间的特征共享（图 4b 和图 5a）</translation>
    </message>
    <message>
        <source>View retrieval (Fig. 5b to d)</source>
        <translation>视角检索（图 5b 至 d）</translation>
    </message>
    <message>
        <source>Recall and view accuracy under occlusion (Fig. 6a and b)</source>
        <translation>遮挡下的召回率和视角准确率（图 6a 和 b）</translation>
    </message>
    <message>
        <source>An attribute from the nearest training examples (Fig. 6c)</source>
        <translation>由最近邻训练样本估计属性（图 6c）</translation>
    </message>
    <message>
        <source>Cost against the number of views</source>
        <translation>开销与视角数的关系</translation>
    </message>
    <message>
        <source>Trained on %1.</source>
        <translation>训练数据为 %1。</translation>
    </message>
    <message>
        <source>Background from %1.</source>
        <translation>背景取自 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Tested on %n image(s) of %1, by the %2 protocol.</source>
        <translation>
            <numerusform>按 %2 协议在 %1 的 %n 张图像上测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings: --preset %1</source>
        <translation>设置：--preset %1</translation>
    </message>
    <message>
        <source>No training image has a region without the class to use as an occluder. Add such images with --background.</source>
        <translation>没有训练图像含有可用作遮挡物的无该类别区域。请用 --background 添加此类图像。</translation>
    </message>
    <message>
        <source>An object counts as detected from a score of %1, where recall equals precision on the unmodified images.</source>
        <translation>得分达到 %1 即视为检出，在未修改的图像上此时召回率等于精确率。</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>With occluders pasted on objects not labelled as occluded</source>
        <translation>在未标注为遮挡的目标上粘贴遮挡物</translation>
    </message>
    <message>
        <source>occluded share of the box</source>
        <translation>框被遮挡的比例</translation>
    </message>
    <message>
        <source>There is no such attribute, length or angle to estimate. Measure one between keypoints (--measure), or label a numeric column and name it with --estimate.</source>
        <translation>没有可供估计的此类属性、长度或角度。请在关键点之间测量一个（--measure），或标注一个数值列并用 --estimate 指定。</translation>
    </message>
    <message>
        <source>No test object has the attribute &quot;%1&quot;. Label it there too.</source>
        <translation>没有任何测试目标具有属性“%1”。请在测试数据中也标注该属性。</translation>
    </message>
    <message>
        <source>k = %1</source>
        <translation>k = %1</translation>
    </message>
    <message>
        <source>training mean</source>
        <translation>训练集均值</translation>
    </message>
    <message>
        <source>training median</source>
        <translation>训练集中位数</translation>
    </message>
    <message>
        <source>%1 of %2 objects are detected.</source>
        <translation>%2 个目标中检出 %1 个。</translation>
    </message>
    <message>
        <source>Error of %1 on all true positives</source>
        <translation>所有真阳性上 %1 的误差</translation>
    </message>
    <message>
        <source>method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Error of %1 by recall</source>
        <translation>不同召回率下的 %1 误差</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>mean absolute error</source>
        <translation>平均绝对误差</translation>
    </message>
    <message>
        <source>%1 of %2 examples are detected without their own votes. On average %3 of a support comes from the object&apos;s own view; %4 would be an even share.</source>
        <translation>%2 个样本中有 %1 个在去掉自身投票后仍被检出。支持集平均有 %3 来自目标自身的视角；均分时为 %4。</translation>
    </message>
    <message>
        <source>one-vs-background</source>
        <translation>一对背景</translation>
    </message>
    <message>
        <source>Score by the %1 protocol</source>
        <translation>按 %1 协议的得分</translation>
    </message>
    <message>
        <source>examples per view, at most</source>
        <translation>每个视角的最多样本数</translation>
    </message>
    <message>
        <source>examples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>examples per view</source>
        <translation>每个视角的样本数</translation>
    </message>
    <message>
        <source>eq. 13, k = %1</source>
        <translation>式 13，k = %1</translation>
    </message>
    <message>
        <source>share of the support</source>
        <translation>支持集占比</translation>
    </message>
    <message>
        <source>Mean diagonal of the view confusion</source>
        <translation>视角混淆矩阵的对角线均值</translation>
    </message>
    <message>
        <source>all true positives</source>
        <translation>所有真阳性</translation>
    </message>
    <message>
        <source>up to 43 % recall</source>
        <translation>召回率不超过 43%</translation>
    </message>
    <message>
        <source>%1 of %2 objects are detected. The gallery has %3 detections.</source>
        <translation>%2 个目标中检出 %1 个。图库有 %3 个检测结果。</translation>
    </message>
    <message>
        <source>voting</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>NMS</source>
        <translation>NMS</translation>
    </message>
    <message>
        <source>houghlens SUBCOMMAND --help describes each. Exit status: 0 success, 1 failure, 2 invalid usage, 130 interrupted.</source>
        <translation>houghlens SUBCOMMAND --help 说明各子命令。退出状态：0 成功，1 失败，2 用法无效，130 被中断。</translation>
    </message>
    <message>
        <source>A data set, a directory of images, an image or a model to open in the window</source>
        <translation>要在窗口中打开的数据集、图像目录、图像或模型</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a subcommand nor a file or directory.</source>
        <translation>“%1”既不是子命令，也不是文件或目录。</translation>
    </message>
    <message>
        <source>There is no such file or directory. Check the path.</source>
        <translation>没有此文件或目录。请检查路径。</translation>
    </message>
    <message>
        <source>must be one of %1, not &quot;%2&quot;.</source>
        <translation>必须是 %1 之一，而不是“%2”。</translation>
    </message>
    <message>
        <source>must be an integer from %1 to %2, not &quot;%3&quot;.</source>
        <translation>必须是 %1 到 %2 的整数，而不是“%3”。</translation>
    </message>
    <message>
        <source>must be a number, not &quot;%1&quot;.</source>
        <translation>必须是数字，而不是“%1”。</translation>
    </message>
    <message>
        <source>Detection settings, stored with the model (the preset&apos;s unless given)</source>
        <translation>检测设置，随模型保存（默认取预设的值）</translation>
    </message>
    <message>
        <source>%1, only for %2</source>
        <translation>%1，仅用于 %2</translation>
    </message>
    <message>
        <source>--%1 is not a setting of this preset. Pass --preset %2.</source>
        <translation>--%1 不是此预设的设置。请指定 --preset %2。</translation>
    </message>
    <message>
        <source>--%1 is not a detection setting of this model. It needs a model trained with --preset %2.</source>
        <translation>--%1 不是此模型的检测设置。它需要用 --preset %2 训练的模型。</translation>
    </message>
    <message>
        <source>Write only detections that reach the threshold that training chose for their class</source>
        <translation>只写出达到训练为其类别所选阈值的检测</translation>
    </message>
    <message>
        <source>must be example numbers, such as 3,17, not &quot;%1&quot;.</source>
        <translation>必须是样本编号，例如 3,17，而不是“%1”。</translation>
    </message>
    <message>
        <source>Give at least one of --add, --mute and --unmute.</source>
        <translation>请至少给出 --add、--mute 和 --unmute 之一。</translation>
    </message>
    <message>
        <source>Example %1 is given to both --mute and --unmute.</source>
        <translation>样本 %1 同时出现在 --mute 和 --unmute 中。</translation>
    </message>
    <message>
        <source>Add, mute or unmute examples without training again</source>
        <translation>无需重新训练即可添加、屏蔽或恢复样本</translation>
    </message>
    <message>
        <source>Add the labels that the model lacks; the default split is train</source>
        <translation>添加模型尚无的标注；默认划分为 train</translation>
    </message>
    <message>
        <source>Add only this class; repeat it for several. All classes unless given</source>
        <translation>只添加此类别；可重复以指定多个。未给出时为所有类别</translation>
    </message>
    <message>
        <source>Remove the votes of these examples. explain and audit --json give their numbers</source>
        <translation>移除这些样本的投票。explain 和 audit --json 会给出其编号</translation>
    </message>
    <message>
        <source>Restore the votes of these examples</source>
        <translation>恢复这些样本的投票</translation>
    </message>
    <message>
        <source>Read DINOv2&apos;s config.json and model.safetensors from this directory, instead of downloading them</source>
        <translation>从此目录读取 DINOv2 的 config.json 和 model.safetensors，而不下载</translation>
    </message>
    <message>
        <source>Write only detections with at least this score. Otherwise all are written</source>
        <translation>只写出得分不低于此值的检测；否则全部写出</translation>
    </message>
    <message>
        <source>Also score the images that the model was trained on</source>
        <translation>同时评估模型训练时用过的图像</translation>
    </message>
    <message>
        <source>The training images were not found, so nearest.png lacks their pictures. Give the training data with --data.</source>
        <translation>未找到训练图像，因此 nearest.png 中没有它们的图片。请用 --data 指定训练数据。</translation>
    </message>
    <message>
        <source>The training data, if it has moved relative to the model</source>
        <translation>训练数据（如果它相对于模型已被移动）</translation>
    </message>
    <message>
        <source>%1 has no project, so there is nothing to merge or to write.</source>
        <translation>%1 没有项目，因此没有可合并或写入的内容。</translation>
    </message>
    <message>
        <source>Changed on both sides: %1</source>
        <translation>两边都有更改：%1</translation>
    </message>
    <message numerus="yes">
        <source>The project is merged with its source files. %n image(s) have edits that they lack.</source>
        <translation>
            <numerusform>项目已与源文件合并。%n 张图像的编辑尚未写入源文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge a project with its source label files, and write its edits back to them</source>
        <translation>将项目与其源标注文件合并，并把编辑写回这些文件</translation>
    </message>
    <message>
        <source>A project, or its data set&apos;s directory or label file</source>
        <translation>项目，或其数据集的目录或标注文件</translation>
    </message>
    <message>
        <source>Whose labels an image gets if both sides changed it</source>
        <translation>两边都更改了图像时采用哪一边的标注</translation>
    </message>
    <message>
        <source>Write the edits into the source label files, after a backup</source>
        <translation>先备份，再把编辑写入源标注文件</translation>
    </message>
    <message>
        <source>Remove the lock of a HoughLens that is no longer running on another computer</source>
        <translation>移除另一台计算机上已不再运行的 HoughLens 留下的锁</translation>
    </message>
    <message>
        <source>Store a small picture of every example in the model, so that it can be explained without its data</source>
        <translation>在模型中保存每个样本的小图，以便没有数据时也能解释</translation>
    </message>
    <message>
        <source>Using the edited labels of the project %1.</source>
        <translation>正在使用项目 %1 中编辑过的标注。</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>views</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>%1: count</source>
        <translation>%1：数量</translation>
    </message>
    <message>
        <source>%1: out of</source>
        <translation>%1：总数</translation>
    </message>
    <message>
        <source>vote density</source>
        <translation>投票密度</translation>
    </message>
    <message>
        <source>detection, score %1</source>
        <translation>检测结果，得分 %1</translation>
    </message>
    <message>
        <source>This is neither an image nor a label file in a known format (%1).</source>
        <translation>这既不是图像，也不是已知格式（%1）的标注文件。</translation>
    </message>
    <message>
        <source>The frame</source>
        <translation>帧号</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>This is not a list of detections. Give COCO results, such as detect writes, or MOT results.</source>
        <translation>这不是检测结果列表。请提供 COCO 结果（例如 detect 写出的文件）或 MOT 结果。</translation>
    </message>
    <message>
        <source>Detection %1 needs a bbox of four numbers, a score, and a file_name or image_id.</source>
        <translation>检测结果 %1 需要有由四个数字组成的 bbox、score，以及 file_name 或 image_id。</translation>
    </message>
    <message>
        <source>At %1 x %2 pixels the image is above the limit of %3 megapixels or %4 pixels a side. Reduce it.</source>
        <translation>图像为 %1 x %2 像素，超过了总计 %3 百万像素或单边 %4 像素的上限。请缩小图像。</translation>
    </message>
    <message>
        <source>It cannot be read as an image (%1). Replace it or save it again as JPEG or PNG.</source>
        <translation>无法作为图像读取（%1）。请替换该文件，或将其重新保存为 JPEG 或 PNG。</translation>
    </message>
    <message>
        <source>No column is headed %1. The header must have filename, class, xmin, ymin, xmax and ymax.</source>
        <translation>没有标题为 %1 的列。表头必须包含 filename、class、xmin、ymin、xmax 和 ymax。</translation>
    </message>
    <message>
        <source>More than one column could be %1. Rename or remove the others.</source>
        <translation>有多列都可能是 %1。请重命名或删除多余的列。</translation>
    </message>
    <message>
        <source>This row has a box but no file name. Write the name in every row.</source>
        <translation>此行有框但没有文件名。请在每一行都写上文件名。</translation>
    </message>
    <message>
        <source>The row has more values than the header. Put quotes around values that hold the separator.</source>
        <translation>此行的值多于表头的列数。请给含有分隔符的值加上引号。</translation>
    </message>
    <message>
        <source>These labels could belong to any of %1. Rename the images that are not meant.</source>
        <translation>这些标注可能属于 %1 中的任何一张。请重命名无关的图像。</translation>
    </message>
    <message>
        <source>The row has %1 columns instead of 15. Correct it.</source>
        <translation>此行有 %1 列，应为 15 列。请更正。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, where the comma could mark decimals or thousands. Write it with a decimal point, or without the comma.</source>
        <translation>%1为“%2”，其中的逗号既可能是小数点，也可能是千位分隔符。请改用小数点，或去掉逗号。</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number. Correct it.</source>
        <translation>%1为“%2”，不是数字。请更正。</translation>
    </message>
    <message>
        <source>The occlusion &quot;%1&quot; is unclear and stays unset. Write a percentage such as 20%, or &gt;50, partly or largely.</source>
        <translation>遮挡值“%1”含义不明，保持未设置。请写成百分比（如 20%），或 &gt;50、partly、largely。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>The row</source>
        <translation>行坐标</translation>
    </message>
    <message>
        <source>The column</source>
        <translation>列坐标</translation>
    </message>
    <message>
        <source>The width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>元素的嵌套深度超过 %1 层的上限</translation>
    </message>
    <message>
        <source>labelled %1, looks like %2</source>
        <translation>标注为 %1，但看起来像 %2</translation>
    </message>
    <message>
        <source>a detection without a label</source>
        <translation>没有标注的检测结果</translation>
    </message>
    <message>
        <source>Support intersection</source>
        <translation>支持集交集</translation>
    </message>
    <message>
        <source>%1 of its support is in the right one</source>
        <translation>其支持集的 %1 也在右侧结果中</translation>
    </message>
    <message>
        <source>%1 of its support is in the left one</source>
        <translation>其支持集的 %1 也在左侧结果中</translation>
    </message>
    <message>
        <source>rendering scene</source>
        <translation>正在渲染场景</translation>
    </message>
    <message>
        <source>There are no keypoints to measure between. Use labels that have some, such as TUD&apos;s .al files.</source>
        <translation>没有可供测量距离的关键点。请使用带关键点的标注，例如 TUD 的 .al 文件。</translation>
    </message>
    <message>
        <source>No object has both keypoints %1 and %2. Choose from: %3.</source>
        <translation>没有任何目标同时具有关键点 %1 和 %2。可选项：%3。</translation>
    </message>
    <message>
        <source>No object has the attribute &quot;%1&quot;. Label it, for example in a CSV column of that name.</source>
        <translation>没有任何目标具有属性“%1”。请标注该属性，例如写在 CSV 的同名列中。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>occlusion levels</source>
        <translation>遮挡程度</translation>
    </message>
    <message>
        <source>difficult or truncated flags (the boxes stay)</source>
        <translation>困难或截断标记（框会保留）</translation>
    </message>
    <message>
        <source>objects&apos; numeric attributes</source>
        <translation>目标的数值属性</translation>
    </message>
    <message>
        <source>objects&apos; keypoints</source>
        <translation>目标的关键点</translation>
    </message>
    <message>
        <source>marks that a box&apos;s size is nominal</source>
        <translation>表示框的尺寸仅为名义值的标记</translation>
    </message>
    <message>
        <source>ignore regions</source>
        <translation>忽略区域</translation>
    </message>
    <message>
        <source>hard negatives</source>
        <translation>难负例</translation>
    </message>
    <message>
        <source>images&apos; splits</source>
        <translation>图像所属的划分</translation>
    </message>
    <message>
        <source>unreviewed images without boxes</source>
        <translation>没有框且未复核的图像</translation>
    </message>
    <message>
        <source>marks that an image with boxes is unreviewed</source>
        <translation>表示有框的图像尚未复核的标记</translation>
    </message>
    <message>
        <source>objects and images with fields of the source format</source>
        <translation>带有源格式特有字段的目标和图像</translation>
    </message>
    <message>
        <source>This is already there, and an export never replaces labels or images. Choose a new name, or delete it first.</source>
        <translation>此文件或文件夹已存在，而导出绝不会覆盖标注或图像。请另选新名称，或先将其删除。</translation>
    </message>
    <message>
        <source>There are no labels to export. Draw boxes, or mark images as reviewed.</source>
        <translation>没有可导出的标注。请绘制框，或将图像标记为已复核。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s)</source>
        <translation>
            <numerusform>已写入 %n 个目标，来自</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n image(s) to %1.</source>
        <translation>
            <numerusform>%n 张图像，保存在 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: &quot;%2&quot; on %n example(s)</source>
        <translation>
            <numerusform>%1：“%2”，%n 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>too few votes</source>
        <translation>投票太少</translation>
    </message>
    <message>
        <source>Its votes reach a density of only %1, for a score of %2. Train on more objects that look like it.</source>
        <translation>其投票密度仅为 %1，对应的得分为 %2。请用更多与之相似的目标训练。</translation>
    </message>
    <message>
        <source>The votes have no maximum on it. Train on more objects that look like it.</source>
        <translation>投票在该目标上没有极大值。请用更多与之相似的目标训练。</translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 %2/%3</translation>
    </message>
    <message>
        <source>%1, %2 s left</source>
        <translation>%1，剩余 %2 秒</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>partly</source>
        <translation>部分遮挡</translation>
    </message>
    <message>
        <source>largely</source>
        <translation>严重遮挡</translation>
    </message>
    <message>
        <source>occluded</source>
        <translation>有遮挡</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>%1: mean diagonal %2</source>
        <translation>%1：对角线均值 %2</translation>
    </message>
    <message>
        <source>labelled view</source>
        <translation>标注视角</translation>
    </message>
    <message>
        <source>estimated view</source>
        <translation>估计视角</translation>
    </message>
    <message>
        <source>Sharing of votes (leave-one-out)</source>
        <translation>投票共享（留一法）</translation>
    </message>
    <message>
        <source>detected view</source>
        <translation>被检测的视角</translation>
    </message>
    <message>
        <source>voting view</source>
        <translation>投票的视角</translation>
    </message>
    <message>
        <source>view accuracy</source>
        <translation>视角准确率</translation>
    </message>
    <message>
        <source>By labelled occlusion</source>
        <translation>按标注的遮挡程度</translation>
    </message>
    <message>
        <source>occlusion</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>No object has an occlusion level. Label it in an occlusion column in CSV, or use KITTI&apos;s or MOT&apos;s labels.</source>
        <translation>没有任何目标标有遮挡程度。请在 CSV 的 occlusion 列中标注，或使用 KITTI 或 MOT 的标注。</translation>
    </message>
    <message>
        <source>Evaluation of %1 on %2</source>
        <translation>%1 在 %2 上的评估</translation>
    </message>
    <message>
        <source>At a score of %1 or more</source>
        <translation>得分不低于 %1 时</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>%1 (split %2)</source>
        <translation>%1（划分 %2）</translation>
    </message>
    <message>
        <source>The labels are for %1 x %2 pixels, the image turned on its side. They were probably drawn without its EXIF rotation; check the boxes.</source>
        <translation>标注对应的尺寸为 %1 x %2 像素，即图像旋转 90 度后的尺寸。绘制时很可能未应用 EXIF 旋转；请检查这些框。</translation>
    </message>
    <message>
        <source>The labels are for %1 x %2 pixels, which is not the image&apos;s size. Check the boxes.</source>
        <translation>标注对应的尺寸为 %1 x %2 像素，与图像的尺寸不符。请检查这些框。</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) lie wholly outside the image. Correct them.</source>
        <translation>
            <numerusform>有 %n 个框完全位于图像之外。请更正。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trained &quot;%2&quot; on %n example(s) in %1 s.</source>
        <translation>
            <numerusform>已用 %n 个样本完成“%2”的训练，用时 %1 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>The demo would replace this file. Choose an empty directory.</source>
        <translation>演示会替换此文件。请选择空目录。</translation>
    </message>
    <message>
        <source>There is no such directory of images. Check the path.</source>
        <translation>没有此图像目录。请检查路径。</translation>
    </message>
    <message>
        <source>No images were found. Give a directory that holds images, or labels that name some.</source>
        <translation>未找到图像。请提供含有图像的目录，或指明图像的标注。</translation>
    </message>
    <message>
        <source>There is no such file or directory. Check the path.</source>
        <translation>没有此文件或目录。请检查路径。</translation>
    </message>
    <message>
        <source>The coordinates are fractions of an unknown image size, so the labels are skipped.</source>
        <translation>坐标是未知图像尺寸的比例，因此跳过这些标注。</translation>
    </message>
    <message>
        <source>The labels are for %1 x %2 pixels, and were scaled to the image&apos;s %3 x %4.</source>
        <translation>标注对应 %1 x %2 像素，已缩放到图像的 %3 x %4。</translation>
    </message>
    <message>
        <source>The labels are for %1 x %2 pixels, but the image has %3 x %4 after EXIF rotation, so they are skipped. Correct the size or the boxes in the label file.</source>
        <translation>标注对应 %1 x %2 像素，但图像经 EXIF 旋转后为 %3 x %4，因此跳过。请更正标注文件中的尺寸或框。</translation>
    </message>
    <message>
        <source>Annotation %1 has an unknown category_id, so it is skipped.</source>
        <translation>标注 %1 的 category_id 未知，已跳过。</translation>
    </message>
    <message>
        <source>Annotation %1 has no bbox of four numbers, so it is skipped.</source>
        <translation>标注 %1 没有由四个数字组成的 bbox，已跳过。</translation>
    </message>
    <message>
        <source>Annotation %1 has an unknown image_id, so it is skipped.</source>
        <translation>标注 %1 的 image_id 未知，已跳过。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an image nor a box, so the row is skipped.</source>
        <translation>“%1”既不是图像也不是框，已跳过该行。</translation>
    </message>
    <message>
        <source>There is no class column, so all boxes have one class. If &quot;%1&quot; holds the classes, rename it to class.</source>
        <translation>没有类别列，因此所有框属于同一类别。如果“%1”是类别，请将其重命名为 class。</translation>
    </message>
    <message>
        <source>The image %1 was not found. Put it beside its labels, or specify the image directory.</source>
        <translation>未找到图像 %1。请将其放在标注旁边，或指定图像目录。</translation>
    </message>
    <message>
        <source>The object has no class, so it is skipped.</source>
        <translation>目标没有类别，已跳过。</translation>
    </message>
    <message>
        <source>The box has no area, so it is skipped.</source>
        <translation>框没有面积，已跳过。</translation>
    </message>
    <message>
        <source>The line does not start with a frame number, so it is skipped.</source>
        <translation>该行不以帧号开头，已跳过。</translation>
    </message>
    <message>
        <source>The line does not start with an image&apos;s name in quotes, so it is skipped.</source>
        <translation>该行不以带引号的图像名开头，已跳过。</translation>
    </message>
    <message>
        <source>The line does not start with an image&apos;s number and a colon, so it is skipped.</source>
        <translation>该行不以图像编号和冒号开头，已跳过。</translation>
    </message>
    <message>
        <source>Another file already labels %1, so this one is skipped.</source>
        <translation>另一个文件已标注 %1，因此跳过此文件。</translation>
    </message>
    <message>
        <source>the text is not UTF-8</source>
        <translation>文本不是 UTF-8</translation>
    </message>
    <message>
        <source>entity declarations are not supported</source>
        <translation>不支持实体声明</translation>
    </message>
    <message>
        <source>there is more than one root element</source>
        <translation>存在多个根元素</translation>
    </message>
    <message numerus="yes">
        <source>%n label file(s), such as this one, are skipped: no split lists their images.</source>
        <translation>
            <numerusform>已跳过 %n 个标注文件（例如此文件）：没有划分列出其图像。</numerusform>
        </translation>
    </message>
    <message>
        <source>The image is truncated. Copy or download it again.</source>
        <translation>图像不完整。请重新复制或下载。</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Correct the file or write it again.</source>
        <translation>这不是有效的 JSON（%1）。请更正或重新写出该文件。</translation>
    </message>
    <message>
        <source>The image %1 is missing. Specify the directory that holds it.</source>
        <translation>缺少图像 %1。请指定其所在目录。</translation>
    </message>
    <message>
        <source>parts of boxes outside their image</source>
        <translation>框超出图像的部分</translation>
    </message>
    <message>
        <source>fractions of a pixel in boxes</source>
        <translation>框坐标的小数部分</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Check the directory&apos;s permissions and free space.</source>
        <translation>无法写入 %1（%2）。请检查目录权限和可用空间。</translation>
    </message>
    <message>
        <source>This directory cannot be made. Check the path and its permissions.</source>
        <translation>无法创建此目录。请检查路径及其权限。</translation>
    </message>
    <message>
        <source>labels of partly labelled images (not reviewed, or with ignore regions)</source>
        <translation>部分标注图像的标注（未复核或含忽略区域）</translation>
    </message>
    <message>
        <source>(%1 of %2)</source>
        <translation>（%1 / %2）</translation>
    </message>
    <message>
        <source>probably correct</source>
        <translation>可能正确</translation>
    </message>
    <message>
        <source>no object is detected here</source>
        <translation>此处未检出目标</translation>
    </message>
    <message>
        <source>The most likely label errors</source>
        <translation>最可能的标注错误</translation>
    </message>
    <message>
        <source>Confident detections without a label</source>
        <translation>没有标注的高置信度检测结果</translation>
    </message>
    <message>
        <source>The examples that most favour false positives</source>
        <translation>最助长假阳性的样本</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>%1, of which %2 unreviewed</source>
        <translation>%1，其中 %2 张未复核</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>%1, of which %2 difficult</source>
        <translation>%1，其中 %2 个为困难目标</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Give a data set with boxes in one of these formats: %1.</source>
        <translation>请提供含框且为以下格式之一的数据集：%1。</translation>
    </message>
    <message>
        <source>Draw boxes around some objects first.</source>
        <translation>请先为一些目标画框。</translation>
    </message>
    <message>
        <source>Or choose a format with --format.</source>
        <translation>或用 --format 选择格式。</translation>
    </message>
    <message>
        <source>Give its directory with --images.</source>
        <translation>请用 --images 指定其目录。</translation>
    </message>
    <message>
        <source>Choose its directory with Relink Images.</source>
        <translation>请用“重新关联图像”选择其目录。</translation>
    </message>
    <message>
        <source>Choose one with --class.</source>
        <translation>请用 --class 选择一个。</translation>
    </message>
    <message>
        <source>Choose one of them.</source>
        <translation>请选择其中一个。</translation>
    </message>
    <message>
        <source>Label some, or choose another --split or --class.</source>
        <translation>请标注一些，或选择其他 --split 或 --class。</translation>
    </message>
    <message>
        <source>Draw boxes of this class in the training images.</source>
        <translation>请在训练图像中画出此类别的框。</translation>
    </message>
    <message>
        <source>Add images without the class with --background.</source>
        <translation>请用 --background 添加不含该类别的图像。</translation>
    </message>
    <message>
        <source>Mark more images as reviewed, or choose a directory of background images in the training options.</source>
        <translation>请将更多图像标记为已复核，或在训练选项中选择背景图像目录。</translation>
    </message>
    <message>
        <source>Label their views (a view column in CSV, pose in VOC) or bin an angle with --views, and train again.</source>
        <translation>请标注其视角（CSV 的 view 列，VOC 的 pose），或用 --views 对角度分箱，然后重新训练。</translation>
    </message>
    <message>
        <source>Label their views and train again.</source>
        <translation>请标注其视角并重新训练。</translation>
    </message>
    <message>
        <source>Label angles as the attribute azimuth, and bin them with --views.</source>
        <translation>请将角度标注为属性 azimuth，并用 --views 分箱。</translation>
    </message>
    <message>
        <source>Use fewer view names.</source>
        <translation>请减少视角名称。</translation>
    </message>
    <message>
        <source>Choose another --split or --class.</source>
        <translation>请选择其他 --split 或 --class。</translation>
    </message>
    <message>
        <source>Choose another split, or label images and mark them as reviewed.</source>
        <translation>请选择其他划分，或标注图像并将其标记为已复核。</translation>
    </message>
    <message>
        <source>Give the data and --split that detect was given.</source>
        <translation>请提供与 detect 相同的数据和 --split。</translation>
    </message>
    <message>
        <source>Choose the split that they were made for.</source>
        <translation>请选择生成它们时所用的划分。</translation>
    </message>
    <message>
        <source>Out of memory. Use fewer examples or smaller images.</source>
        <translation>内存不足。请使用更少的样本或更小的图像。</translation>
    </message>
    <message>
        <source>The class confusion matrix is shown for at most %1 classes.</source>
        <translation>类别混淆矩阵最多显示 %1 个类别。</translation>
    </message>
    <message>
        <source>The view confusion of all true positives has a mean diagonal of %1.</source>
        <translation>所有真阳性的视角混淆矩阵对角线均值为 %1。</translation>
    </message>
    <message>
        <source>Views of all true positives</source>
        <translation>所有真阳性的视角</translation>
    </message>
    <message>
        <source>Attribute errors of all true positives</source>
        <translation>所有真阳性的属性误差</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n 个类别</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 by the %3 protocol. Objects: %5 in %6 images. True positives: %4. False positives: %7.</source>
        <translation>%1：按 %3 协议为 %2。目标：%6 张图像中共 %5 个。真阳性：%4。假阳性：%7。</translation>
    </message>
    <message>
        <source>At the threshold of each class</source>
        <translation>在各类别的阈值处</translation>
    </message>
    <message>
        <source>%1: score %2, from %3 votes of %4 training examples. The nearest:</source>
        <translation>%1：得分 %2，来自 %4 个训练样本的 %3 张投票。最近邻：</translation>
    </message>
    <message>
        <source>outside the scale range</source>
        <translation>超出尺度范围</translation>
    </message>
    <message>
        <source>beyond the proposal limit</source>
        <translation>超出候选框上限</translation>
    </message>
    <message>
        <source>rejected by the second stage</source>
        <translation>被第二阶段拒绝</translation>
    </message>
    <message>
        <source>suppressed by NMS</source>
        <translation>被 NMS 抑制</translation>
    </message>
    <message>
        <source>localization error</source>
        <translation>定位错误</translation>
    </message>
    <message>
        <source>It is %1 px high, and the searched scales cover %2 to %3 px.</source>
        <translation>其高度为 %1 像素，而搜索的尺度覆盖 %2 到 %3 像素。</translation>
    </message>
    <message>
        <source>The detection setting &quot;%1&quot; sets the lower bound.</source>
        <translation>检测设置“%1”决定下限。</translation>
    </message>
    <message>
        <source>Its votes reach a density of %1, and the weakest proposal had %2. It would have scored %3.</source>
        <translation>其投票密度达到 %1，而最弱的候选框为 %2。其得分本应为 %3。</translation>
    </message>
    <message>
        <source>Raise the detection setting &quot;%1&quot;.</source>
        <translation>请调高检测设置“%1”。</translation>
    </message>
    <message>
        <source>The votes proposed it, and the second stage lowered its score to %1. The layer &quot;%2&quot; shows the evidence against it.</source>
        <translation>投票提出了它，但第二阶段将其得分降至 %1。图层“%2”显示反对它的证据。</translation>
    </message>
    <message>
        <source>Its proposal scored %1, and NMS removed it in favour of detection %2, which scores %3.</source>
        <translation>其候选框得分为 %1，NMS 将其移除，保留了得分为 %3 的检测结果 %2。</translation>
    </message>
    <message>
        <source>Detection %1 overlaps it with an IoU of only %2. A true positive needs 0.5.</source>
        <translation>检测结果 %1 与它的 IoU 仅为 %2。真阳性需要 0.5。</translation>
    </message>
    <message>
        <source>This directory contains tables or figures that a report could overwrite. Choose a new directory.</source>
        <translation>此目录含有可能被报告覆盖的表格或图。请选择新目录。</translation>
    </message>
    <message>
        <source>recall at equal error</source>
        <translation>等错误率处的召回率</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>true positive</source>
        <translation>真阳性</translation>
    </message>
    <message>
        <source>wrong class</source>
        <translation>类别错误</translation>
    </message>
    <message>
        <source>false negative</source>
        <translation>假阴性</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>平均 %1</translation>
    </message>
    <message>
        <source>Precision and recall for %1 (%2 protocol)</source>
        <translation>%1 的精确率与召回率（%2 协议）</translation>
    </message>
    <message>
        <source>all classes</source>
        <translation>所有类别</translation>
    </message>
    <message>
        <source>the %1 largest classes</source>
        <translation>最大的 %1 个类别</translation>
    </message>
    <message>
        <source>Class confusion</source>
        <translation>类别混淆</translation>
    </message>
    <message>
        <source>ground truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>detected class</source>
        <translation>检出类别</translation>
    </message>
    <message>
        <source>Results by class</source>
        <translation>各类别结果</translation>
    </message>
    <message>
        <source>class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>count error</source>
        <translation>计数误差</translation>
    </message>
    <message>
        <source>count bias</source>
        <translation>计数偏差</translation>
    </message>
    <message>
        <source>Detections and false negatives</source>
        <translation>检测结果与假阴性</translation>
    </message>
    <message>
        <source>No true positive has both a labelled and an estimated view. Label views in the training and the test data: a view column in CSV, or pose in VOC.</source>
        <translation>没有真阳性同时具有标注视角和估计视角。请在训练和测试数据中标注视角：CSV 的 view 列，或 VOC 的 pose。</translation>
    </message>
    <message>
        <source>%1 of %2 objects of &quot;%3&quot; were detected.</source>
        <translation>“%3”的 %2 个目标中检出 %1 个。</translation>
    </message>
    <message numerus="yes">
        <source>Trained %2 classes on %n example(s) in %1 s: %3.</source>
        <translation>
            <numerusform>用 %n 个样本在 %1 秒内训练了 %2 个类别：%3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n unreadable image(s).</source>
        <translation>
            <numerusform>已跳过 %n 张无法读取的图像。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n listed image(s) have no label file and are excluded from the split.</source>
        <translation>
            <numerusform>列出的图像中有 %n 张没有标注文件，已从划分中排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a directory with the backbone&apos;s config.json and model.safetensors with --backbone, or train with --preset forest, which needs no download.</source>
        <translation>请用 --backbone 指定包含骨干网络 config.json 和 model.safetensors 的目录，或用无需下载的 --preset forest 训练。</translation>
    </message>
    <message>
        <source>Choose a directory with the backbone in the File menu, or train with the preset forest, which needs no download.</source>
        <translation>请在“文件”菜单中选择包含骨干网络的目录，或用无需下载的预设 forest 训练。</translation>
    </message>
    <message>
        <source>Run train again, or use a model of --preset default.</source>
        <translation>请重新运行 train，或使用 --preset default 的模型。</translation>
    </message>
    <message>
        <source>Press Train.</source>
        <translation>请点击“训练”。</translation>
    </message>
    <message>
        <source>against: %1</source>
        <translation>反对：%1</translation>
    </message>
    <message>
        <source>Against it, with the share of its patches that each took:</source>
        <translation>反对证据，及各自占用的图像块比例：</translation>
    </message>
    <message>
        <source>Detection %1 finds it as %2, with a score of %3. Its own class scores %4.</source>
        <translation>检测 %1 将其识别为 %2，得分为 %3。其本身类别的得分为 %4。</translation>
    </message>
    <message>
        <source>Cross-validated AP at an IoU of 0.5</source>
        <translation>IoU 为 0.5 时的交叉验证 AP</translation>
    </message>
    <message>
        <source>held-out objects</source>
        <translation>留出的目标</translation>
    </message>
    <message>
        <source>A class needs examples in at least two images to be cross-validated.</source>
        <translation>一个类别至少需要在两张图像中有样本才能进行交叉验证。</translation>
    </message>
    <message numerus="yes">
        <source>Added %n example(s).</source>
        <translation>
            <numerusform>已添加 %n 个样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>New classes: %1. Training again detects them better.</source>
        <translation>新类别：%1。重新训练可更好地检测它们。</translation>
    </message>
    <message numerus="yes">
        <source>Muted %n example(s) with an outdated box or class.</source>
        <translation>
            <numerusform>已屏蔽 %n 个框或类别已过时的样本。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has %n example(s), %1 of them muted.</source>
        <translation>
            <numerusform>模型有 %n 个样本，其中 %1 个已屏蔽。</numerusform>
        </translation>
    </message>
    <message>
        <source>the object is detected beside it</source>
        <translation>在其旁边检测到目标</translation>
    </message>
    <message>
        <source>Choose a side with houghlens sync --prefer.</source>
        <translation>请用 houghlens sync --prefer 选择一边。</translation>
    </message>
    <message>
        <source>Choose a side with Resolve Conflicts in the Data menu.</source>
        <translation>请用“数据”菜单中的“解决冲突”选择一边。</translation>
    </message>
    <message>
        <source>If it is no longer running, pass --take-over.</source>
        <translation>如果它已不再运行，请传入 --take-over。</translation>
    </message>
    <message>
        <source>If it is no longer running, choose Take Over the Project in the Data menu.</source>
        <translation>如果它已不再运行，请选择“数据”菜单中的“接管项目”。</translation>
    </message>
    <message>
        <source>Or score other images, or pass --include-training-images.</source>
        <translation>也可以评估其他图像，或传入 --include-training-images。</translation>
    </message>
    <message>
        <source>Or make a split in the Data menu, or choose Include training images.</source>
        <translation>也可以在“数据”菜单中创建划分，或选择“包含训练图像”。</translation>
    </message>
    <message>
        <source>No label file was changed.</source>
        <translation>没有更改任何标注文件。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote the labels of %n image(s). The previous files are in %1.</source>
        <translation>
            <numerusform>已写入 %n 张图像的标注。原文件位于 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the project holds: %1.</source>
        <translation>仅保存在项目中：%1。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The name must end in one of: %1.</source>
        <translation>名称必须以下列之一结尾：%1。</translation>
    </message>
    <message>
        <source>This directory already contains frames. Choose another, or delete them first.</source>
        <translation>此目录已含有帧。请另选目录，或先删除它们。</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>FN</source>
        <translation>FN</translation>
    </message>
    <message>
        <source>FN: %1</source>
        <translation>FN：%1</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>difficult</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>true positive</source>
        <translation>真阳性</translation>
    </message>
    <message>
        <source>false positive</source>
        <translation>假阳性</translation>
    </message>
    <message>
        <source>%1 ✗ (labelled %2)</source>
        <translation>%1 ✗（标注为 %2）</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Verifier</source>
        <translation>验证器</translation>
    </message>
    <message>
        <source>The training examples explain only the proposal. The verifier, a small network, decides most of the score.</source>
        <translation>训练样本只解释候选框。得分主要由验证器（一个小型网络）决定。</translation>
    </message>
    <message>
        <source>The settings of the paper</source>
        <translation>论文所用的设置</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The same seed and data give the same model file.</source>
        <translation>相同的种子和数据会生成相同的模型文件。</translation>
    </message>
    <message>
        <source>Object size</source>
        <translation>目标尺寸</translation>
    </message>
    <message>
        <source>Examples are scaled so that a typical one has the area of a square this many pixels wide; 0 derives it from the boxes. A larger size keeps more detail and misses small objects.</source>
        <translation>缩放样本，使典型样本的面积等于此像素边长的正方形；0 表示根据框推算。尺寸越大细节越多，但会漏掉小目标。</translation>
    </message>
    <message>
        <source>Patches per example</source>
        <translation>每个样本的图像块数</translation>
    </message>
    <message>
        <source>Patches sampled from each example. Each takes 2 kB while training.</source>
        <translation>从每个样本中采样的图像块数。训练时每个图像块占用 2 kB。</translation>
    </message>
    <message>
        <source>Background patches</source>
        <translation>背景图像块数</translation>
    </message>
    <message>
        <source>Background patches sampled for each class.</source>
        <translation>为每个类别采样的背景图像块数。</translation>
    </message>
    <message>
        <source>Horizontal flip</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Also train on the horizontally flipped examples. Turn it off for objects, such as letters, that become something else when flipped.</source>
        <translation>同时用水平翻转的样本训练。对于字母等翻转后含义改变的目标，请关闭此项。</translation>
    </message>
    <message>
        <source>Hard negative mining rounds</source>
        <translation>难负样本挖掘轮数</translation>
    </message>
    <message>
        <source>Rounds in which patches of the strongest false positives are added to the background.</source>
        <translation>将最强假阳性的图像块加入背景的轮数。</translation>
    </message>
    <message>
        <source>Verifier training windows</source>
        <translation>验证器训练窗口数</translation>
    </message>
    <message>
        <source>The maximum number of windows that the verifier is trained on; 0 trains no verifier. Training time is nearly proportional.</source>
        <translation>训练验证器所用窗口的最大数量；0 表示不训练验证器。训练时间近似与之成正比。</translation>
    </message>
    <message>
        <source>Verifier input cells</source>
        <translation>验证器输入单元数</translation>
    </message>
    <message>
        <source>The area of the verifier&apos;s window, in cells of 2 x 2 pixels. Its time is proportional.</source>
        <translation>验证器窗口的面积，以 2 x 2 像素的单元计。其耗时与之成正比。</translation>
    </message>
    <message>
        <source>Verifier depth</source>
        <translation>验证器深度</translation>
    </message>
    <message>
        <source>Four convolutions or five. The fifth adds a third to the verifier&apos;s time.</source>
        <translation>四层或五层卷积。第五层会使验证器的耗时增加三分之一。</translation>
    </message>
    <message>
        <source>Patch centres</source>
        <translation>图像块中心</translation>
    </message>
    <message>
        <source>Use every patch, or only those centred on an edge, which is about three times as fast.</source>
        <translation>使用所有图像块，或只使用中心位于边缘上的图像块；后者的速度约为前者的三倍。</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树的数量</translation>
    </message>
    <message>
        <source>Trees per class. Training and detection time are proportional.</source>
        <translation>每个类别的树数。训练和检测时间与之成正比。</translation>
    </message>
    <message>
        <source>Max depth</source>
        <translation>最大深度</translation>
    </message>
    <message>
        <source>The maximum depth of a tree.</source>
        <translation>树的最大深度。</translation>
    </message>
    <message>
        <source>Min patches to split</source>
        <translation>分裂所需最少图像块数</translation>
    </message>
    <message>
        <source>A node with fewer patches becomes a leaf.</source>
        <translation>图像块少于此数的节点成为叶节点。</translation>
    </message>
    <message>
        <source>Tests per node</source>
        <translation>每节点测试数</translation>
    </message>
    <message>
        <source>Random tests evaluated at each node. Growing time is proportional.</source>
        <translation>每个节点评估的随机测试数。构建时间与之成正比。</translation>
    </message>
    <message>
        <source>Voting</source>
        <translation>投票方式</translation>
    </message>
    <message>
        <source>Let all examples vote together, or each view in a map of its own.</source>
        <translation>让所有样本一起投票，或让每个视角在各自的投票图中投票。</translation>
    </message>
    <message>
        <source>Kernel sigma</source>
        <translation>核的标准差</translation>
    </message>
    <message>
        <source>Width of the Gaussian that smooths the votes, in pixels at the model&apos;s size. The support radius is three times this.</source>
        <translation>平滑投票的高斯核宽度，以模型尺寸下的像素计。支持集半径是其三倍。</translation>
    </message>
    <message>
        <source>Max proposals per image</source>
        <translation>每张图像最多候选框数</translation>
    </message>
    <message>
        <source>Local maxima of the votes that become proposals, per image and class. With a verifier, large images get up to ten times as many.</source>
        <translation>每张图像每个类别中成为候选框的投票局部极大值数量。有验证器时，大图像最多可达十倍。</translation>
    </message>
    <message>
        <source>Scales per octave</source>
        <translation>每倍频程尺度数</translation>
    </message>
    <message>
        <source>Scales searched from one object size to its double. Detection time is proportional.</source>
        <translation>从某个目标尺寸到其两倍之间搜索的尺度数。检测时间与之成正比。</translation>
    </message>
    <message>
        <source>Min object height</source>
        <translation>最小目标高度</translation>
    </message>
    <message>
        <source>Height in pixels of the smallest object to search for; 0 derives it from the training boxes.</source>
        <translation>要搜索的最小目标的像素高度；0 表示根据训练框推算。</translation>
    </message>
    <message>
        <source>Min foreground probability</source>
        <translation>最小前景概率</translation>
    </message>
    <message>
        <source>Leaves with a lower proportion of positives do not vote.</source>
        <translation>正例比例低于此值的叶节点不投票。</translation>
    </message>
    <message>
        <source>Gate trees</source>
        <translation>门控树数</translation>
    </message>
    <message>
        <source>A patch skips the remaining trees if this many first trees give it no vote; 0 sends all patches down all trees.</source>
        <translation>若前这么多棵树都未给出投票，图像块将跳过其余的树；0 表示所有图像块经过所有树。</translation>
    </message>
    <message>
        <source>Matched patches</source>
        <translation>匹配的图像块</translation>
    </message>
    <message>
        <source>Match all patches, or every second one, which halves the time of matching and voting.</source>
        <translation>匹配所有图像块，或每隔一个匹配一个；后者可使匹配和投票的时间减半。</translation>
    </message>
    <message>
        <source>Box estimate</source>
        <translation>框估计</translation>
    </message>
    <message>
        <source>Take each box from the mean training box, the thresholded backprojection, or the sizes of the examples that voted.</source>
        <translation>根据训练框的均值、阈值化的反投影或参与投票的样本的尺寸来确定每个框。</translation>
    </message>
    <message>
        <source>Refinement iterations</source>
        <translation>细化迭代次数</translation>
    </message>
    <message>
        <source>How often the verifier scores and refines a box. 0 uses the votes alone, with scores that are not calibrated.</source>
        <translation>验证器对框评分并细化的次数。0 表示仅用投票，得分未经校准。</translation>
    </message>
    <message>
        <source>Non-maximum suppression (NMS)</source>
        <translation>非极大值抑制（NMS）</translation>
    </message>
    <message>
        <source>Suppress a hypothesis whose centre is in a better one&apos;s box, remove the better one&apos;s features from it, or merge boxes by IoU.</source>
        <translation>抑制中心位于更优假设框内的假设、从中移除更优假设的特征，或按 IoU 合并框。</translation>
    </message>
    <message>
        <source>View estimate</source>
        <translation>视角估计</translation>
    </message>
    <message>
        <source>Take the view from the most similar detections of the gallery, from the support&apos;s largest share, or from the verifier.</source>
        <translation>根据图库中最相似的检测结果、支持集中占比最大的视角或验证器来确定视角。</translation>
    </message>
    <message>
        <source>View neighbours</source>
        <translation>视角近邻数</translation>
    </message>
    <message>
        <source>The similar detections whose majority gives the view; 1 takes the nearest.</source>
        <translation>以多数表决确定视角的相似检测结果的数量；1 表示取最近邻。</translation>
    </message>
    <message>
        <source>Attribute neighbours</source>
        <translation>属性近邻数</translation>
    </message>
    <message>
        <source>The nearest training examples whose median gives each attribute and keypoint.</source>
        <translation>取中位数以确定各属性和关键点的最近邻训练样本的数量。</translation>
    </message>
    <message>
        <source>calibrating on image</source>
        <translation>正在校准，图像</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n box(es) of &quot;%1&quot; that are blank or outside their image.</source>
        <translation>
            <numerusform>已跳过“%1”的 %n 个空白或位于图像之外的框。</numerusform>
        </translation>
    </message>
    <message>
        <source>growing mining tree</source>
        <translation>构建挖掘树</translation>
    </message>
    <message>
        <source>mining hard negatives in image</source>
        <translation>挖掘难负样本，图像</translation>
    </message>
    <message>
        <source>growing tree</source>
        <translation>正在生长树</translation>
    </message>
    <message>
        <source>reading image</source>
        <translation>正在读取图像</translation>
    </message>
    <message>
        <source>finding proposals in image</source>
        <translation>查找候选框，图像</translation>
    </message>
    <message>
        <source>All %1 images with examples of &quot;%2&quot; became unreadable during training.</source>
        <translation>含“%2”样本的全部 %1 张图像在训练期间变得无法读取。</translation>
    </message>
    <message>
        <source>training the verifier, step</source>
        <translation>训练验证器，步骤</translation>
    </message>
    <message>
        <source>Unknown split &quot;%1&quot;: the data set has no splits.</source>
        <translation>未知划分“%1”：数据集没有划分。</translation>
    </message>
    <message>
        <source>Unknown class &quot;%1&quot;. Valid classes: %2.</source>
        <translation>未知类别“%1”。有效类别：%2。</translation>
    </message>
    <message>
        <source>Unknown split &quot;%1&quot;. Valid splits: %2.</source>
        <translation>未知划分“%1”。有效划分：%2。</translation>
    </message>
    <message>
        <source>Unknown preset &quot;%1&quot;. Valid presets: %2.</source>
        <translation>未知预设“%1”。有效预设：%2。</translation>
    </message>
    <message>
        <source>Unknown evaluation protocol &quot;%1&quot;. Valid protocols: %2.</source>
        <translation>未知评估协议“%1”。有效协议：%2。</translation>
    </message>
    <message>
        <source>Unknown format &quot;%1&quot;. Valid formats: %2.</source>
        <translation>未知格式“%1”。有效格式：%2。</translation>
    </message>
    <message>
        <source>Unknown back end &quot;%1&quot;. Valid back ends: %2.</source>
        <translation>未知后端“%1”。有效后端：%2。</translation>
    </message>
    <message>
        <source>The file has format version %1, and this HoughLens reads up to version %2. Open it with a newer HoughLens.</source>
        <translation>文件的格式版本为 %1，此 HoughLens 最高可读取版本 %2。请用更新的 HoughLens 打开。</translation>
    </message>
    <message>
        <source>Skipped %1</source>
        <translation>已跳过 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), such as this one, were not read as labels: their format is not recognised.</source>
        <translation>
            <numerusform>有 %n 个文件（例如此文件）未作为标注读取：无法识别其格式。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s), such as this one, are skipped: their format is not supported. Convert them to JPEG or PNG.</source>
        <translation>
            <numerusform>已跳过 %n 张图像（例如此图像）：不支持其格式。请转换为 JPEG 或 PNG。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file name is not UTF-8, so the file is skipped. Rename it.</source>
        <translation>文件名不是 UTF-8，已跳过该文件。请重命名。</translation>
    </message>
    <message>
        <source>Conflicting label files: %1. Open one of them.</source>
        <translation>标注文件相互冲突：%1。请打开其中一个。</translation>
    </message>
    <message>
        <source>This is an archive. Extract it, and open its directory.</source>
        <translation>这是压缩包。请解压后打开其目录。</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save the file with UTF-8 encoding.</source>
        <translation>文本不是 UTF-8 编码。请以 UTF-8 编码保存该文件。</translation>
    </message>
    <message>
        <source>The image id %1 is given to both %2 and %3, so its annotations are skipped.</source>
        <translation>图像 ID %1 同时属于 %2 和 %3，已跳过其标注。</translation>
    </message>
    <message>
        <source>The shape &quot;%1&quot; has no area, so it is skipped.</source>
        <translation>形状“%1”没有面积，已跳过。</translation>
    </message>
    <message>
        <source>%1: There are more than %2 classes, which is the limit. Check that the class column holds classes.</source>
        <translation>%1：类别数超过 %2 个的上限。请检查类别列中的内容是否确为类别。</translation>
    </message>
    <message>
        <source>%1: There are more objects than the limit of %2 in an image or %3 in all. Divide the images or the data set.</source>
        <translation>%1：目标数超过每张图像 %2 个或总计 %3 个的上限。请拆分图像或数据集。</translation>
    </message>
    <message>
        <source>The point &quot;%1&quot; is not a box, so it is skipped.</source>
        <translation>点“%1”不是框，已跳过。</translation>
    </message>
    <message>
        <source>The XML cannot be read (%1). Correct the file or export it again.</source>
        <translation>无法读取 XML（%1）。请更正或重新导出该文件。</translation>
    </message>
    <message>
        <source>The row has %1 numbers; at least %2 are required.</source>
        <translation>该行有 %1 个数字；至少需要 %2 个。</translation>
    </message>
    <message>
        <source>Class %1 is not among the names. Add it to them.</source>
        <translation>类别 %1 不在名称列表中。请将其加入列表。</translation>
    </message>
    <message>
        <source>The numbers are not fractions of the image&apos;s size. Divide them by it.</source>
        <translation>这些数字不是图像尺寸的比例。请除以图像尺寸。</translation>
    </message>
    <message>
        <source>Its image is missing or unreadable, so the boxes cannot be scaled and are skipped.</source>
        <translation>其图像缺失或无法读取，框无法缩放，已跳过。</translation>
    </message>
    <message>
        <source>The YAML cannot be read (%1). Correct the file.</source>
        <translation>无法读取 YAML（%1）。请更正该文件。</translation>
    </message>
    <message>
        <source>The image was not found.</source>
        <translation>未找到图像。</translation>
    </message>
    <message>
        <source>An image could not be encoded as %1. Check that Qt&apos;s image plugins are installed.</source>
        <translation>无法将图像编码为 %1。请检查是否已安装 Qt 的图像插件。</translation>
    </message>
    <message>
        <source>The project cannot be written. Check the directory&apos;s permissions and free space.</source>
        <translation>无法写入项目。请检查目录权限和可用空间。</translation>
    </message>
    <message>
        <source>Invalid safetensors data: %1 is %2; expected %3.</source>
        <translation>safetensors 数据无效：%1 为 %2；应为 %3。</translation>
    </message>
    <message>
        <source>Invalid project file: %1. Restore it from a backup.</source>
        <translation>项目文件无效：%1。请从备份恢复。</translation>
    </message>
    <message>
        <source>The project has been moved or deleted, or another file has replaced it. Open it again from its current location.</source>
        <translation>项目已被移动、删除或被其他文件替换。请从其当前位置重新打开。</translation>
    </message>
    <message>
        <source>Another program has locked the project (%1). Close that program.</source>
        <translation>另一个程序锁定了项目（%1）。请关闭该程序。</translation>
    </message>
    <message>
        <source>The project cannot be read or written (%1). Check the directory&apos;s permissions and free space.</source>
        <translation>无法读写项目（%1）。请检查目录权限和可用空间。</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>无法读取文件（%1）。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>无法写入文件（%1）。</translation>
    </message>
    <message>
        <source>The file cannot be deleted (%1).</source>
        <translation>无法删除文件（%1）。</translation>
    </message>
    <message>
        <source>The directory cannot be created (%1).</source>
        <translation>无法创建目录（%1）。</translation>
    </message>
    <message>
        <source>There is no such file. Check the path.</source>
        <translation>没有此文件。请检查路径。</translation>
    </message>
    <message>
        <source>This is not a file. Check the path.</source>
        <translation>这不是文件。请检查路径。</translation>
    </message>
    <message>
        <source>The file has %1 bytes, which exceeds the limit of %2 MB.</source>
        <translation>文件有 %1 字节，超过 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>The output path holds other data, which would be lost. Choose another name, or delete it first.</source>
        <translation>输出路径含有其他数据，这些数据会丢失。请另选名称，或先将其删除。</translation>
    </message>
    <message>
        <source>This is not a HoughLens model. Use a file that training wrote.</source>
        <translation>这不是 HoughLens 模型。请使用训练写出的文件。</translation>
    </message>
    <message>
        <source>Invalid model file: %1</source>
        <translation>模型文件无效：%1</translation>
    </message>
    <message>
        <source>This is not a HoughLens project. Open the data set&apos;s directory instead.</source>
        <translation>这不是 HoughLens 项目。请改为打开数据集的目录。</translation>
    </message>
    <message>
        <source>Another HoughLens has changed this project: it has revision %1, not %2. Open it again to load those changes.</source>
        <translation>另一个 HoughLens 更改了此项目：其修订号为 %1，而不是 %2。请重新打开以载入这些更改。</translation>
    </message>
    <message>
        <source>%1 = %2; expected %3</source>
        <translation>%1 = %2；应为 %3</translation>
    </message>
    <message>
        <source>Examples cannot be added to a model of the back end &quot;%1&quot; without training it again.</source>
        <translation>后端“%1”的模型必须重新训练才能添加样本。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>%1 必须是 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 必须是 %2 到 %3 之间的数字，而不是“%4”。</translation>
    </message>
    <message>
        <source>%1 must be an integer from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 必须是 %2 到 %3 的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>There is no example of &quot;%1&quot; to train on; difficult objects do not count.</source>
        <translation>没有可用于训练的“%1”样本；困难目标不计在内。</translation>
    </message>
    <message>
        <source>None of the %2 boxes of &quot;%1&quot; is usable: their images are missing or unreadable, or the boxes are blank or outside the images.</source>
        <translation>“%1”的 %2 个框均不可用：其图像缺失或无法读取，或框为空白或位于图像之外。</translation>
    </message>
    <message>
        <source>No image gives background for &quot;%1&quot;: only reviewed images and background data do.</source>
        <translation>没有图像可为“%1”提供背景：只有已复核的图像和背景数据才可以。</translation>
    </message>
    <message>
        <source>Sampled %2 background patches for &quot;%1&quot; from %3 images; at least %4 are required.</source>
        <translation>从 %3 张图像中为“%1”采样了 %2 个背景图像块；至少需要 %4 个。</translation>
    </message>
    <message>
        <source>This needs views, and no training example of &quot;%1&quot; has one.</source>
        <translation>此操作需要视角，但“%1”的训练样本都没有视角。</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; has %2 different views, above the limit of %3.</source>
        <translation>类别“%1”有 %2 个不同视角，超过 %3 的上限。</translation>
    </message>
    <message>
        <source>auditing image</source>
        <translation>正在审核图像</translation>
    </message>
    <message>
        <source>These detections come from different models, whose votes have nothing in common. Detect both with one model.</source>
        <translation>这些检测结果来自不同的模型，其投票没有共同之处。请用同一个模型检测两者。</translation>
    </message>
    <message>
        <source>The image has changed since its detections were computed. Detect in all images again.</source>
        <translation>计算检测结果之后图像已更改。请重新检测所有图像。</translation>
    </message>
    <message>
        <source>checking image</source>
        <translation>正在检查图像</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form %2.</source>
        <translation>“%1”不符合 %2 的形式。</translation>
    </message>
    <message>
        <source>The number of views must be from 2 to %1, not %2.</source>
        <translation>视角数必须在 2 到 %1 之间，而不是 %2。</translation>
    </message>
    <message>
        <source>None of the %1 images could be read.</source>
        <translation>%1 张图像均无法读取。</translation>
    </message>
    <message>
        <source>detecting in image</source>
        <translation>正在检测图像</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on %n of these images, so results on them look better than on new ones.</source>
        <translation>
            <numerusform>这些图像中有 %n 张曾用于训练该模型，因此其结果会显得比新图像上的好。</numerusform>
        </translation>
    </message>
    <message>
        <source>No reviewed image has a ground-truth object of &quot;%1&quot;, so there is nothing to score.</source>
        <translation>已复核的图像中没有“%1”的真值目标，因此无可评估。</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on %n of the scored images, so this score is optimistic.</source>
        <translation>
            <numerusform>被评估的图像中有 %n 张用于训练该模型，因此该结果偏乐观。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 classes to score, above the limit of %2.</source>
        <translation>要评估的类别有 %1 个，超过 %2 的上限。</translation>
    </message>
    <message>
        <source>Classes without ground-truth objects are left out of the mean: %1.</source>
        <translation>没有真值目标的类别不计入均值：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) with missing or invalid labels are not scored.</source>
        <translation>
            <numerusform>有 %n 张图像的标注缺失或无效，未予评估。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is detected in this image, so there is nothing to explain.</source>
        <translation>此图像中未检出任何目标，因此无可解释。</translation>
    </message>
    <message>
        <source>There is no detection %1. Choose one from 0 to %2.</source>
        <translation>没有检测结果 %1。请在 0 到 %2 之间选择。</translation>
    </message>
    <message>
        <source>The point (%1, %2) is outside the image of %3 x %4 pixels.</source>
        <translation>点 (%1, %2) 位于 %3 x %4 像素的图像之外。</translation>
    </message>
    <message>
        <source>No vote lands at (%1, %2). Choose a point nearer the centre of an object.</source>
        <translation>(%1, %2) 处没有投票。请选择更靠近目标中心的点。</translation>
    </message>
    <message>
        <source>The model was trained on this image, so its own objects are among the nearest examples.</source>
        <translation>此图像曾用于训练该模型，因此最近邻样本中包含它自身的目标。</translation>
    </message>
    <message>
        <source>No patch in this region supports the detection. Choose a larger region.</source>
        <translation>此区域中没有图像块支持该检测结果。请选择更大的区域。</translation>
    </message>
    <message>
        <source>writing file</source>
        <translation>正在写入文件</translation>
    </message>
    <message>
        <source>It has no detections of &quot;%1&quot;, only of: %2.</source>
        <translation>没有“%1”的检测结果，只有：%2。</translation>
    </message>
    <message>
        <source>Classes without any detection score 0: %1.</source>
        <translation>没有任何检测结果的类别得 0 分：%1。</translation>
    </message>
    <message>
        <source>Detections of classes that the data set lacks are not scored: %1.</source>
        <translation>数据集中不存在的类别的检测结果不予评估：%1。</translation>
    </message>
    <message>
        <source>These detections are for other images, such as %1, than those of %2.</source>
        <translation>这些检测结果对应的图像（例如 %1）不属于 %2。</translation>
    </message>
    <message>
        <source>%1 also has detections for %2. Files given together must be parts of one run; score different runs one at a time.</source>
        <translation>%1 中也有 %2 的检测结果。一起提供的文件必须是同一次运行的各个部分；不同的运行请逐个评分。</translation>
    </message>
    <message numerus="yes">
        <source>%n detection(s) on images outside %1, such as %2, are not scored.</source>
        <translation>
            <numerusform>有 %n 个检测结果位于 %1 以外的图像（例如 %2）上，未参与评分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Using all images of %1.</source>
        <translation>使用 %1 的所有图像。</translation>
    </message>
    <message>
        <source>Using split %1 of %2.</source>
        <translation>使用 %2 的划分 %1。</translation>
    </message>
    <message>
        <source>No labelled objects were found.</source>
        <translation>未找到已标注的目标。</translation>
    </message>
    <message>
        <source>There are several classes: %1.</source>
        <translation>存在多个类别：%1。</translation>
    </message>
    <message>
        <source>measuring vote sharing, image</source>
        <translation>测量投票共享，图像</translation>
    </message>
    <message>
        <source>No object with one of the model&apos;s views (%1) was detected. Label the views, or use the data set that the model was trained on.</source>
        <translation>未检出具有模型视角（%1）之一的目标。请标注视角，或使用训练该模型所用的数据集。</translation>
    </message>
    <message>
        <source>No object has one of the training views, so this gives no gallery. Label their views, or choose another split.</source>
        <translation>没有目标具有训练视角之一，因此无法生成图库。请标注其视角，或选择其他划分。</translation>
    </message>
    <message>
        <source>collecting the gallery, image</source>
        <translation>收集图库，图像</translation>
    </message>
    <message>
        <source>Skipped classes without a training example: %1.</source>
        <translation>已跳过没有训练样本的类别：%1。</translation>
    </message>
    <message>
        <source>Cannot download %1: network access is disabled, and %2 does not exist.</source>
        <translation>无法下载 %1：网络访问已禁用，且 %2 不存在。</translation>
    </message>
    <message>
        <source>Cannot download %1: %2.</source>
        <translation>无法下载 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot download %1: the server responded with HTTP status %2.</source>
        <translation>无法下载 %1：服务器返回 HTTP 状态 %2。</translation>
    </message>
    <message>
        <source>Cannot download %1: its size exceeds the limit of %2 bytes.</source>
        <translation>无法下载 %1：其大小超过 %2 字节的上限。</translation>
    </message>
    <message>
        <source>Cannot download %1: writing %2 failed: %3.</source>
        <translation>无法下载 %1：写入 %2 失败：%3。</translation>
    </message>
    <message>
        <source>The backbone weights have SHA-256 %1; expected %2.</source>
        <translation>骨干网络权重的 SHA-256 为 %1；应为 %2。</translation>
    </message>
    <message>
        <source>The model names no valid repository and revision for its backbone, whose weights have SHA-256 %1.</source>
        <translation>模型未给出其骨干网络的有效仓库和修订版本，该权重的 SHA-256 为 %1。</translation>
    </message>
    <message>
        <source>Invalid backbone input: %1 is %2; expected %3.</source>
        <translation>骨干网络输入无效：%1 为 %2；应为 %3。</translation>
    </message>
    <message>
        <source>The backbone configuration is not a JSON object.</source>
        <translation>骨干网络配置不是 JSON 目标。</translation>
    </message>
    <message>
        <source>Unsupported backbone configuration: %1 is %2; expected %3.</source>
        <translation>不支持的骨干网络配置：%1 为 %2；应为 %3。</translation>
    </message>
    <message>
        <source>hidden_size = %1 is not a multiple of num_attention_heads = %2.</source>
        <translation>hidden_size = %1 不是 num_attention_heads = %2 的倍数。</translation>
    </message>
    <message>
        <source>image_size is less than patch_size = %1.</source>
        <translation>image_size 小于 patch_size = %1。</translation>
    </message>
    <message>
        <source>Cannot read the backbone file: %1.</source>
        <translation>无法读取骨干网络文件：%1。</translation>
    </message>
    <message>
        <source>The backbone file has %1 bytes; the limit is %2.</source>
        <translation>骨干网络文件有 %1 字节；上限为 %2。</translation>
    </message>
    <message>
        <source>The norm of tensor %1 is not finite.</source>
        <translation>张量 %1 的范数不是有限值。</translation>
    </message>
    <message>
        <source>The file changed during training. Train again.</source>
        <translation>文件在训练期间发生了变化。请重新训练。</translation>
    </message>
    <message>
        <source>cross-validating, image</source>
        <translation>正在交叉验证，图像</translation>
    </message>
    <message>
        <source>The most accurate, and every score is votes of your examples; downloads 88 MB once</source>
        <translation>最准确，且每个得分都来自您的样本的投票；首次需下载 88 MB</translation>
    </message>
    <message>
        <source>training the refiner, step</source>
        <translation>正在训练框细化器，步骤</translation>
    </message>
    <message>
        <source>embedding image</source>
        <translation>正在嵌入图像</translation>
    </message>
    <message>
        <source>testing symmetries, region</source>
        <translation>正在检验对称性，区域</translation>
    </message>
    <message>
        <source>training the metric, step</source>
        <translation>正在训练度量，步骤</translation>
    </message>
    <message>
        <source>sampling entries, view</source>
        <translation>正在采样条目，图像副本</translation>
    </message>
    <message>
        <source>The backbone configuration is damaged.</source>
        <translation>骨干网络配置已损坏。</translation>
    </message>
    <message>
        <source>downloading the backbone, megabyte</source>
        <translation>正在下载骨干网络，兆字节</translation>
    </message>
    <message>
        <source>Also train on horizontally flipped images. With auto, the training data decides.</source>
        <translation>同时用水平翻转的图像训练。设为 auto 时由训练数据决定。</translation>
    </message>
    <message>
        <source>Rotations</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Also train on vertically flipped and transposed images, unless the horizontal flip is off.</source>
        <translation>同时用垂直翻转和转置的图像训练，除非水平翻转已关闭。</translation>
    </message>
    <message>
        <source>Max patches per image</source>
        <translation>每张图像的最大图像块数</translation>
    </message>
    <message>
        <source>Patches that the backbone embeds in a typical image. More find smaller objects, and time is proportional. It is exceeded if objects would be too small to detect.</source>
        <translation>骨干网络在典型图像中嵌入的图像块数。越多越能发现小目标，耗时与之成正比。若目标会因过小而无法检测，则会超出此值。</translation>
    </message>
    <message>
        <source>Training steps</source>
        <translation>训练步数</translation>
    </message>
    <message>
        <source>Optimizer steps of the metric; 0 derives them from the number of images.</source>
        <translation>度量的优化步数；0 表示根据图像数量确定。</translation>
    </message>
    <message>
        <source>How often the refiner moves a box&apos;s edges. It never changes a score.</source>
        <translation>细化器移动框各边的次数。它从不改变得分。</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n box(es) outside their image.</source>
        <translation>
            <numerusform>已跳过 %n 个位于图像之外的框。</numerusform>
        </translation>
    </message>
    <message>
        <source>OpenSSL cannot compute a %1 digest.</source>
        <translation>OpenSSL 无法计算 %1 摘要。</translation>
    </message>
    <message>
        <source>A Hough forest with a verifier; needs no download</source>
        <translation>带验证器的霍夫森林；无需下载</translation>
    </message>
    <message>
        <source>A smaller forest that is quicker to train and to run</source>
        <translation>更小的森林，训练和运行更快</translation>
    </message>
    <message>
        <source>The model has no example %1. Its examples are numbered from 0 to %2.</source>
        <translation>模型没有样本 %1。其样本编号为 0 到 %2。</translation>
    </message>
    <message>
        <source>Class impurity</source>
        <translation>类别不纯度</translation>
    </message>
    <message>
        <source>The measure of class uncertainty that splits reduce.</source>
        <translation>节点分裂所要降低的类别不确定性度量。</translation>
    </message>
    <message>
        <source>Min remaining share</source>
        <translation>最小剩余比例</translation>
    </message>
    <message>
        <source>Feature removal deletes a hypothesis that keeps no more than this share of its votes; 0 only lowers its score.</source>
        <translation>若假设保留的投票不超过此比例，特征移除会将其删除；0 表示只降低其得分。</translation>
    </message>
    <message>
        <source>Another HoughLens is editing this project (process %1 on %2). Close it, and open the project again.</source>
        <translation>另一个 HoughLens 正在编辑此项目（%2 上的进程 %1）。请关闭它，然后重新打开项目。</translation>
    </message>
    <message>
        <source>No labels in the format %1 were found. The formats are %2.</source>
        <translation>未找到 %1 格式的标注。可用格式为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) changed both in the project and in the source files. The project&apos;s labels are in effect.</source>
        <translation>
            <numerusform>%n 张图像在项目和源文件中都有更改。当前采用项目中的标注。</numerusform>
        </translation>
    </message>
    <message>
        <source>The object is not detected without its image. Open the data set that the model was trained on.</source>
        <translation>没有原图时检测不到该目标。请打开训练模型所用的数据集。</translation>
    </message>
    <message>
        <source>The model was trained on all of these images, so their score would be optimistic. Training with the preset default reports a cross-validated AP instead.</source>
        <translation>模型是用这些图像训练的，因此其评估结果会偏乐观。使用预设 default 训练时会给出交叉验证的 AP。</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) that were unreadable or not part of the run are not scored.</source>
        <translation>
            <numerusform>%n 张图像无法读取或未参与运行，不予评估。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n training image(s) are not scored.</source>
        <translation>
            <numerusform>%n 张训练图像不予评估。</numerusform>
        </translation>
    </message>
    <message>
        <source>The data has several sequences. Name this file after the one that it is for, such as %1.txt.</source>
        <translation>数据包含多个序列。请以对应的序列命名此文件，例如 %1.txt。</translation>
    </message>
    <message>
        <source>%1 of the %2 shards of this run are missing, such as %3/%2. Give all of them together.</source>
        <translation>此次运行的 %2 个分片中缺少 %1 个，例如 %3/%2。请一并提供全部分片。</translation>
    </message>
    <message>
        <source>There are too few reviewed images (%1) for a validation share of %2. Review more images, or change the share.</source>
        <translation>已复核的图像太少（%1），无法按 %2 的比例划分验证集。请复核更多图像或更改比例。</translation>
    </message>
    <message>
        <source>This line was not read, and rewriting the file would lose it. Correct or delete it first.</source>
        <translation>此行未被读取，重写文件会丢失它。请先更正或删除此行。</translation>
    </message>
    <message>
        <source>The labels of %1 would not be read back as they are, so no file was changed. If it has a new class, add that to the data set&apos;s class names. Or export the labels instead.</source>
        <translation>%1 的标注无法原样读回，因此未更改任何文件。如果其中有新类别，请将其加入数据集的类别名称；也可以改为导出标注。</translation>
    </message>
    <message>
        <source>There are no source labels in a format that can be written (%1). Export the labels instead.</source>
        <translation>没有可写格式（%1）的源标注。请改为导出标注。</translation>
    </message>
</context>
<context>
    <name>houghlens::AnnotateWorkspace</name>
    <message>
        <source>Image reviewed</source>
        <translation>图像已复核</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Crops and Counts</source>
        <translation>裁剪图与计数</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Click a box, then drag it or its handles</source>
        <translation>单击一个框，然后拖动它或它的控制点</translation>
    </message>
    <message>
        <source>New Box</source>
        <translation>新建框</translation>
    </message>
    <message>
        <source>Ignore Region</source>
        <translation>忽略区域</translation>
    </message>
    <message>
        <source>Hard Negative</source>
        <translation>难负例</translation>
    </message>
    <message>
        <source>Something that the detector mistakes for the class</source>
        <translation>被检测器误认为该类别的东西</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Click to give the selected box its next keypoint, or click one to remove it</source>
        <translation>单击可为所选框添加下一个关键点，单击已有的关键点可将其删除</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>建议框</translation>
    </message>
    <message>
        <source>Show the model&apos;s detections that no box accounts for</source>
        <translation>显示模型给出的、尚无对应框的检测结果</translation>
    </message>
    <message>
        <source>Accept the Proposal</source>
        <translation>接受建议框</translation>
    </message>
    <message>
        <source>Reject the Proposal</source>
        <translation>拒绝建议框</translation>
    </message>
    <message>
        <source>Next Object</source>
        <translation>下一个目标</translation>
    </message>
    <message>
        <source>Previous Object</source>
        <translation>上一个目标</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Change the Class</source>
        <translation>更改类别</translation>
    </message>
    <message>
        <source>More Occluded</source>
        <translation>提高遮挡程度</translation>
    </message>
    <message>
        <source>Less Occluded</source>
        <translation>降低遮挡程度</translation>
    </message>
    <message>
        <source>Image Reviewed</source>
        <translation>图像已复核</translation>
    </message>
    <message>
        <source>Every object in it has a box. Only reviewed images give background and are scored (Space)</source>
        <translation>图像中的每个目标都已有框。只有已复核的图像才会提供背景并参与评分（空格）</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>标注内容</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>框</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>Views and occlusion</source>
        <translation>视角和遮挡</translation>
    </message>
    <message>
        <source>Tab goes to the next object without a view. A digit sets it.</source>
        <translation>按 Tab 转到下一个没有视角的目标，按数字键设置视角。</translation>
    </message>
    <message>
        <source>Tab goes to the next object without a level. 0 to 5 set 0 to 50 %, and 6 sets more.</source>
        <translation>按 Tab 转到下一个没有遮挡程度的目标。0 到 5 表示 0 到 50%，6 表示更高。</translation>
    </message>
    <message>
        <source>Tab goes to the next object that lacks either. One digit sets the view; the next, 0 to 6, the occlusion in tens of percent.</source>
        <translation>按 Tab 转到下一个缺少其中任一项的目标。第一个数字设置视角；第二个数字（0 到 6）以 10% 为单位设置遮挡。</translation>
    </message>
    <message>
        <source>There is no further object to label in this direction.</source>
        <translation>此方向上已没有待标注的目标。</translation>
    </message>
    <message>
        <source>Drag, or click two corners. The tool stays on until Esc</source>
        <translation>拖动，或点击两个角。该工具保持启用，直到按 Esc</translation>
    </message>
    <message>
        <source>A region that is neither background nor counted in scores</source>
        <translation>既不作为背景也不计入评估的区域</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>W draws boxes until Esc. A digit sets the view, and Q the occlusion. Space marks the image as done, and D goes on.</source>
        <translation>按 W 画框，直到按 Esc。数字键设置视角，Q 设置遮挡。空格将图像标记为完成，D 转到下一张。</translation>
    </message>
    <message>
        <source>A digit sets the occlusion</source>
        <translation>数字键设置遮挡</translation>
    </message>
    <message>
        <source>A digit sets the view</source>
        <translation>数字键设置视角</translation>
    </message>
</context>
<context>
    <name>houghlens::AuditDetails</name>
    <message>
        <source>found here</source>
        <translation>在此检出</translation>
    </message>
    <message>
        <source>Its view is labelled %1, but the objects most like it have the view %2.</source>
        <translation>其视角标注为 %1，但与它最相似的目标的视角为 %2。</translation>
    </message>
    <message>
        <source>The model finds an object here, so the label is probably right.</source>
        <translation>模型在此处检出了目标，因此该标注很可能正确。</translation>
    </message>
    <message>
        <source>Without this image&apos;s own votes, the model finds little in this box. It may be misplaced, or just unusual.</source>
        <translation>不计此图像自身的投票时，模型在此框中几乎没有发现。框的位置可能有误，也可能只是目标较为少见。</translation>
    </message>
    <message>
        <source>The model is confident here, and there is no label. An overlooked object is learnt as background.</source>
        <translation>模型在此处的置信度很高，但这里没有标注。漏标的目标会被当作背景来学习。</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>This label has changed since the audit.</source>
        <translation>此标注在审核之后已更改。</translation>
    </message>
    <message>
        <source>Set the View to %1</source>
        <translation>将视角设为 %1</translation>
    </message>
    <message>
        <source>Move the Box There</source>
        <translation>将框移到该处</translation>
    </message>
    <message>
        <source>Audit&apos;s Suggestion</source>
        <translation>审核建议</translation>
    </message>
    <message>
        <source>Label It as %1</source>
        <translation>标注为 %1</translation>
    </message>
    <message>
        <source>It gives %1 of the support of all false positives, and %2 of that of all true positives. It votes for these:</source>
        <translation>它占所有假阳性支持集的 %1，占所有真阳性支持集的 %2。它为以下结果投票：</translation>
    </message>
    <message>
        <source>It is labelled %1, but the examples in other images vote for %2.</source>
        <translation>它被标注为 %1，但其他图像中的样本投票给 %2。</translation>
    </message>
    <message>
        <source>Change the Class to %1</source>
        <translation>将类别改为 %1</translation>
    </message>
    <message>
        <source>The model finds little in this box, and an object without a label that overlaps it.</source>
        <translation>模型在此框中几乎没有发现，但找到一个与之重叠且未标注的目标。</translation>
    </message>
</context>
<context>
    <name>houghlens::AuditWorkspace</name>
    <message>
        <source>Press Audit Again to check the labels.</source>
        <translation>点击“重新审核”以检查标注。</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Confident detections that no box accounts for</source>
        <translation>没有对应框的高置信度检测结果</translation>
    </message>
    <message>
        <source>Audited images</source>
        <translation>审核的图像</translation>
    </message>
    <message>
        <source>The images to audit. On a test split the model makes more errors to learn from</source>
        <translation>要审核的图像。在测试划分上，模型会犯更多可供借鉴的错误</translation>
    </message>
    <message>
        <source>Audit Again</source>
        <translation>重新审核</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>This needs labelled images and a model. Open a data set, then press Train or open a model.</source>
        <translation>此功能需要已标注的图像和模型。请打开数据集，然后点击“训练”或打开模型。</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>没有相关项。</translation>
    </message>
    <message>
        <source>Running the model on each image, without the votes of that image&apos;s own examples…</source>
        <translation>正在对每张图像运行模型，不计该图像自身样本的投票…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>未标注</translation>
    </message>
    <message>
        <source>box?</source>
        <translation>框有误？</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>所有标注</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>正在审核</translation>
    </message>
    <message>
        <source>Label issues</source>
        <translation>标注问题</translation>
    </message>
    <message>
        <source>Labels with an error score of at least 0.5, the highest first</source>
        <translation>错误得分不低于 0.5 的标注，从高到低排列</translation>
    </message>
    <message>
        <source>Every training example, by its share of the support of false positives less its share of that of true positives</source>
        <translation>所有训练样本，按其在假阳性支持集中的占比减去在真阳性支持集中的占比排列</translation>
    </message>
    <message>
        <source>Also list the labels that are probably correct</source>
        <translation>同时列出可能正确的标注</translation>
    </message>
    <message>
        <source>✓ edited</source>
        <translation>✓ 已编辑</translation>
    </message>
    <message>
        <source>Likely Label Errors</source>
        <translation>可能的标注错误</translation>
    </message>
    <message>
        <source>Examples by Net Error</source>
        <translation>按净误差排列的样本</translation>
    </message>
</context>
<context>
    <name>houghlens::BoxTool</name>
    <message>
        <source>Keypoint</source>
        <translation>关键点</translation>
    </message>
    <message>
        <source>Move or Resize</source>
        <translation>移动或调整大小</translation>
    </message>
</context>
<context>
    <name>houghlens::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Choose an image on the left.</source>
        <translation>请在左侧选择一张图像。</translation>
    </message>
    <message>
        <source>Open or drop a data set or a directory of images.</source>
        <translation>打开或拖入数据集或图像目录。</translation>
    </message>
</context>
<context>
    <name>houghlens::CanvasPanel</name>
    <message>
        <source>All scales</source>
        <translation>所有尺度</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Where the patches of the image vote for an object&apos;s centre</source>
        <translation>图像中的图像块将目标中心投向何处</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持集</translation>
    </message>
    <message>
        <source>The votes inside the circle make the selected detection. Lines lead there from the strongest patches. Drag the circle to change its radius</source>
        <translation>圆内的投票构成所选的检测结果。连线从最强的图像块引向那里。拖动圆可改变其半径</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>检测结果</translation>
    </message>
    <message>
        <source>The detections above the threshold</source>
        <translation>高于阈值的检测结果</translation>
    </message>
    <message>
        <source>The labelled objects, dotted</source>
        <translation>已标注的目标，以点线显示</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>尺度</translation>
    </message>
    <message>
        <source>The size of the objects that the shown votes are for</source>
        <translation>所显示的投票对应的目标尺寸</translation>
    </message>
    <message>
        <source>%1 px high</source>
        <translation>高 %1 像素</translation>
    </message>
    <message>
        <source>Show the highest vote density over all scales</source>
        <translation>显示所有尺度中的最高投票密度</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Show only the votes of the training examples with one view</source>
        <translation>只显示某一视角的训练样本的投票</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>All views</source>
        <translation>所有视角</translation>
    </message>
    <message>
        <source>x %1   y %2</source>
        <translation>x %1   y %2</translation>
    </message>
    <message>
        <source>vote density %1</source>
        <translation>投票密度 %1</translation>
    </message>
    <message>
        <source>Backprojection</source>
        <translation>反投影</translation>
    </message>
    <message>
        <source>The bright regions voted for the selected detection. The blue box holds the values above half the maximum</source>
        <translation>明亮区域为所选检测结果投了票。蓝框包含高于最大值一半的值</translation>
    </message>
    <message>
        <source>Second Stage</source>
        <translation>第二阶段</translation>
    </message>
    <message>
        <source>What each region adds to the second stage&apos;s score of the selected detection: orange is positive, blue is negative</source>
        <translation>各区域对所选检测结果第二阶段得分的贡献：橙色为正，蓝色为负</translation>
    </message>
    <message>
        <source>Ground Truth</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Thresholded</source>
        <translation>二值化</translation>
    </message>
    <message>
        <source>Threshold the backprojection at half its maximum</source>
        <translation>以最大值的一半对反投影二值化</translation>
    </message>
    <message>
        <source>Class of the votes</source>
        <translation>投票的类别</translation>
    </message>
    <message>
        <source>The class of the vote map, the probe and the patch tool. It follows the selection</source>
        <translation>投票图、探针和图像块工具的类别。它跟随所选内容</translation>
    </message>
</context>
<context>
    <name>houghlens::ChannelLayer</name>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Gradient at %1°</source>
        <translation>%1° 方向梯度</translation>
    </message>
    <message>
        <source>%1, local minimum</source>
        <translation>%1，局部最小值</translation>
    </message>
    <message>
        <source>%1, local maximum</source>
        <translation>%1，局部最大值</translation>
    </message>
    <message>
        <source>Horizontal gradient</source>
        <translation>水平梯度</translation>
    </message>
    <message>
        <source>Vertical gradient</source>
        <translation>垂直梯度</translation>
    </message>
    <message>
        <source>Horizontal second derivative</source>
        <translation>水平二阶导数</translation>
    </message>
    <message>
        <source>Vertical second derivative</source>
        <translation>垂直二阶导数</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Show one of the feature channels that the trees test, instead of the image</source>
        <translation>显示树所测试的某个特征通道，而不是图像</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Local Minimum</source>
        <translation>局部最小值</translation>
    </message>
    <message>
        <source>Local Maximum</source>
        <translation>局部最大值</translation>
    </message>
</context>
<context>
    <name>houghlens::ChartView</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save the figure as PNG, SVG or PDF, or its numbers as CSV</source>
        <translation>将图表保存为 PNG、SVG 或 PDF，或将其数据保存为 CSV</translation>
    </message>
</context>
<context>
    <name>houghlens::Commands</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>houghlens::ConflictDialog</name>
    <message>
        <source>Resolve Conflicts</source>
        <translation>解决冲突</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>项目中</translation>
    </message>
    <message>
        <source>In the label files</source>
        <translation>标注文件中</translation>
    </message>
    <message>
        <source>&amp;Keep My Edits</source>
        <translation>保留我的编辑(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Take the Files&apos; Labels</source>
        <translation>采用文件中的标注(&amp;T)</translation>
    </message>
    <message>
        <source>Both sides changed these images. Choose whose labels the selected ones get.</source>
        <translation>两边都更改了这些图像。请为所选图像选择采用哪一边的标注。</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>无标注</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es), %1 only here</source>
        <translation>
            <numerusform>%n 个框，其中 %1 个仅在此处</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::CropModel</name>
    <message>
        <source>Labelled view: %1</source>
        <translation>标注视角：%1</translation>
    </message>
    <message>
        <source>Estimated view: %1</source>
        <translation>估计视角：%1</translation>
    </message>
    <message>
        <source>Occlusion: %1</source>
        <translation>遮挡：%1</translation>
    </message>
</context>
<context>
    <name>houghlens::DataMenu</name>
    <message>
        <source>&amp;Data</source>
        <translation>数据(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import Report</source>
        <translation>导入报告(&amp;I)</translation>
    </message>
    <message>
        <source>Make a &amp;Split…</source>
        <translation>创建划分(&amp;S)…</translation>
    </message>
    <message>
        <source>Edit the &amp;View Set…</source>
        <translation>编辑视角集(&amp;V)…</translation>
    </message>
    <message>
        <source>Re&amp;link Images…</source>
        <translation>重新关联图像(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Export the Labels As</source>
        <translation>将标注导出为(&amp;E)</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Make a Split</source>
        <translation>创建划分</translation>
    </message>
    <message>
        <source>Name a New File</source>
        <translation>命名新文件</translation>
    </message>
    <message>
        <source>Directory of the Missing Images</source>
        <translation>缺失图像所在目录</translation>
    </message>
    <message>
        <source>Name a New Directory</source>
        <translation>命名新目录</translation>
    </message>
    <message numerus="yes">
        <source>%n diagnostic(s) for the data. Everything else was read.</source>
        <translation>
            <numerusform>数据有 %n 条诊断信息。其余内容均已读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>The images that were reviewed before may have unlabelled objects of the new class. Until you review them again, they are neither its background nor scored for it.</source>
        <translation>先前复核过的图像可能含有未标注的新类别目标。在重新复核之前，它们既不作为该类别的背景，也不参与该类别的评估。</translation>
    </message>
    <message>
        <source>Mark Reviewed for &amp;All Classes</source>
        <translation>标记为所有类别均已复核(&amp;A)</translation>
    </message>
    <message>
        <source>Resolve &amp;Conflicts…</source>
        <translation>解决冲突(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Take Over the Project</source>
        <translation>接管项目(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Write the Edits to the Label Files</source>
        <translation>将编辑写入标注文件(&amp;W)</translation>
    </message>
    <message>
        <source>Some images were changed both here and in the label files. Your edits are in effect until you choose.</source>
        <translation>有些图像在这里和标注文件中都有更改。在您做出选择之前，以您的编辑为准。</translation>
    </message>
    <message>
        <source>The reviewed images are divided into train and val, class by class.
A test split stays, and neighbouring frames stay together.
Percentage of the images for val:</source>
        <translation>已复核的图像将按类别划分为 train 和 val。
test 划分保持不变，相邻帧保持在一起。
用于 val 的图像百分比：</translation>
    </message>
</context>
<context>
    <name>houghlens::DetectionPanel</name>
    <message>
        <source>Detections</source>
        <translation>检测结果</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Voting</source>
        <translation>投票方式</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Training. You can browse the images meanwhile.</source>
        <translation>正在训练。在此期间可以浏览图像。</translation>
    </message>
    <message>
        <source>Press Train, or open a model, to see detections.</source>
        <translation>点击“训练”或打开模型，即可查看检测结果。</translation>
    </message>
    <message>
        <source>Nothing scores above the threshold. Lower it to see weaker candidates.</source>
        <translation>没有得分高于阈值的检测结果。降低阈值可查看较弱的候选。</translation>
    </message>
    <message>
        <source>Detecting…</source>
        <translation>正在检测…</translation>
    </message>
    <message>
        <source>Choose an image and press Detect.</source>
        <translation>请选择一张图像，然后点击“检测”。</translation>
    </message>
    <message>
        <source>The model was trained on this image, so it does better here than on new ones.</source>
        <translation>此图像曾用于训练该模型，因此模型在这里的表现比在新图像上好。</translation>
    </message>
    <message>
        <source>False negatives</source>
        <translation>假阴性</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n false negative(s): see why</source>
        <translation>
            <numerusform>%n 个假阴性：查看原因</numerusform>
        </translation>
    </message>
    <message>
        <source>The model lacks the chosen class. Press Train, or choose All classes.</source>
        <translation>模型没有所选类别。请按“训练”，或选择“所有类别”。</translation>
    </message>
    <message>
        <source>Nothing was detected in this image.</source>
        <translation>此图像中未检出任何目标。</translation>
    </message>
    <message>
        <source>Detections with a lower score are hidden</source>
        <translation>得分更低的检测将被隐藏</translation>
    </message>
</context>
<context>
    <name>houghlens::DetectionSetWorkspace</name>
    <message>
        <source>The model lacks the chosen class, or this split has no ground truth for it.</source>
        <translation>模型没有所选类别，或此划分没有该类别的真值。</translation>
    </message>
    <message>
        <source>This needs labelled images and a model. Open a data set, then press Train or open a model.</source>
        <translation>此功能需要已标注的图像和模型。请打开数据集，然后点击“训练”或打开模型。</translation>
    </message>
    <message>
        <source>Detecting in all images of the split…</source>
        <translation>正在检测该划分中的所有图像…</translation>
    </message>
    <message>
        <source>Press Detect All to score the model on this split.</source>
        <translation>点击“全部检测”，在此划分上为模型评分。</translation>
    </message>
</context>
<context>
    <name>houghlens::DetectionTableModel</name>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>无标注</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>A true positive has an IoU of at least 0.5 with a ground-truth box of its class. Detections on difficult objects are ignored.</source>
        <translation>真阳性与同类别真值框的 IoU 至少为 0.5。困难目标上的检测结果会被忽略。</translation>
    </message>
</context>
<context>
    <name>houghlens::DetectionsLayer</name>
    <message>
        <source>probe</source>
        <translation>探针</translation>
    </message>
</context>
<context>
    <name>houghlens::Editor</name>
    <message>
        <source>New Box</source>
        <translation>新建框</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Review State</source>
        <translation>复核状态</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>View Set</source>
        <translation>视角集</translation>
    </message>
    <message>
        <source>Relink Images</source>
        <translation>重新关联图像</translation>
    </message>
    <message>
        <source>The change could not be saved, so it was not made. %1</source>
        <translation>无法保存此更改，因此未作更改。%1</translation>
    </message>
    <message>
        <source>Edits are saved as you make them, in %1.</source>
        <translation>所做的编辑会即时保存到 %1。</translation>
    </message>
    <message>
        <source>Copy Boxes</source>
        <translation>复制框</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n image(s) that changed outside HoughLens.</source>
        <translation>
            <numerusform>已合并 %n 张在 HoughLens 之外更改的图像。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::EvaluateWorkspace</name>
    <message>
        <source>Precision and recall</source>
        <translation>精确率和召回率</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Add a Results File…</source>
        <translation>添加结果文件…</translation>
    </message>
    <message>
        <source>Compare with another detector&apos;s COCO or MOT results for this split</source>
        <translation>与其他检测器在此划分上的 COCO 或 MOT 结果比较</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Add a Results File</source>
        <translation>添加结果文件</translation>
    </message>
    <message>
        <source>COCO or MOT results (*.json *.txt)</source>
        <translation>COCO 或 MOT 结果 (*.json *.txt)</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Recall at equal error</source>
        <translation>等错误率点召回率</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>平均精确率</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>结果：%1</translation>
    </message>
    <message>
        <source>Median error of %1</source>
        <translation>%1 的误差中位数</translation>
    </message>
    <message>
        <source>Click the curve to set the threshold, and a crop to inspect it.</source>
        <translation>单击曲线可设置阈值，单击裁剪图可对其进行检查。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, on training images</source>
        <translation>%1，在训练图像上</translation>
    </message>
    <message>
        <source>Class confusion</source>
        <translation>类别混淆</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Remove Other Results</source>
        <translation>移除其他结果</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1，均值</translation>
    </message>
    <message>
        <source>Count error, %1</source>
        <translation>计数误差，%1</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n class(es)</source>
        <translation>
            <numerusform>%1，%n 个类别</numerusform>
        </translation>
    </message>
    <message>
        <source>Include training images</source>
        <translation>包含训练图像</translation>
    </message>
    <message>
        <source>Training images left out</source>
        <translation>已排除的训练图像</translation>
    </message>
</context>
<context>
    <name>houghlens::EvaluationState</name>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>unsaved model</source>
        <translation>未保存的模型</translation>
    </message>
    <message>
        <source>%1, separate</source>
        <translation>%1，分离</translation>
    </message>
</context>
<context>
    <name>houghlens::ExampleStrip</name>
    <message>
        <source>Nearest training examples</source>
        <translation>最近邻训练样本</translation>
    </message>
    <message>
        <source>Select a detection to see the training examples that voted for it.</source>
        <translation>选择一个检测结果，即可查看为它投票的训练样本。</translation>
    </message>
    <message>
        <source>Each with its share of the support, and under it the parts of it that voted</source>
        <translation>每个样本都标有其在支持集中的占比，下方是其参与投票的部分</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Count only the votes from one part of the selected detection</source>
        <translation>只统计来自所选检测结果某一部分的投票</translation>
    </message>
    <message>
        <source>Brushed part</source>
        <translation>涂抹部分</translation>
    </message>
    <message>
        <source>Whole detection</source>
        <translation>整个检测结果</translation>
    </message>
    <message>
        <source>Left half</source>
        <translation>左半部分</translation>
    </message>
    <message>
        <source>Right half</source>
        <translation>右半部分</translation>
    </message>
    <message>
        <source>Upper half</source>
        <translation>上半部分</translation>
    </message>
    <message>
        <source>Lower half</source>
        <translation>下半部分</translation>
    </message>
</context>
<context>
    <name>houghlens::ExplanationPanel</name>
    <message>
        <source>Why it fired</source>
        <translation>触发原因</translation>
    </message>
    <message>
        <source>Click a detection or a false negative, or probe the votes.</source>
        <translation>点击检测结果或假阴性，或探测投票。</translation>
    </message>
    <message>
        <source>group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>False negative: %1</source>
        <translation>假阴性：%1</translation>
    </message>
    <message>
        <source>False negative</source>
        <translation>假阴性</translation>
    </message>
    <message>
        <source>The votes at the probe</source>
        <translation>探针处的投票</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>The class that the votes are for</source>
        <translation>投票所针对的类别</translation>
    </message>
    <message>
        <source>In the preview</source>
        <translation>预览中</translation>
    </message>
    <message>
        <source>Without the preview</source>
        <translation>未应用预览时</translation>
    </message>
    <message>
        <source>Raw score before</source>
        <translation>之前的原始得分</translation>
    </message>
    <message>
        <source>Raw score</source>
        <translation>原始得分</translation>
    </message>
    <message>
        <source>Exactly the sum of the parts below</source>
        <translation>恰为以下各部分之和</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>A monotonic function of the vote density</source>
        <translation>投票密度的单调函数</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; attributes it to regions of the image</source>
        <translation>图层“%1”将其归因到图像的各区域</translation>
    </message>
    <message>
        <source>Estimated from the training examples</source>
        <translation>根据训练样本估计</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>The estimated view</source>
        <translation>估计的视角</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Of the estimated view</source>
        <translation>估计视角的置信度</translation>
    </message>
    <message>
        <source>The share of the support that comes from training examples with this view</source>
        <translation>支持集中来自此视角的训练样本的占比</translation>
    </message>
    <message>
        <source>Support by view</source>
        <translation>各视角的支持集占比</translation>
    </message>
    <message>
        <source>no view</source>
        <translation>无视角</translation>
    </message>
    <message>
        <source>Vote density</source>
        <translation>投票密度</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>The share of its votes that are muted, or whose patches belong to a better detection</source>
        <translation>其投票中被屏蔽的，或图像块属于更优检测结果的那部分的占比</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>图像块</translation>
    </message>
    <message>
        <source>Patches of this image that cast them</source>
        <translation>此图像中产生这些投票的图像块</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Training examples of the class that those votes were learnt from</source>
        <translation>学得这些投票的该类别训练样本</translation>
    </message>
    <message>
        <source>Support radius</source>
        <translation>支持集半径</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>Votes further from the centre add nothing</source>
        <translation>离中心更远的投票没有贡献</translation>
    </message>
    <message>
        <source>The votes in the support, each weighted by its agreement with the detection</source>
        <translation>支持集中的投票，各按其与检测的一致程度加权</translation>
    </message>
    <message>
        <source>Votes that agree with the detection</source>
        <translation>与检测一致的投票</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>The raw score, mapped to the range from 0 to 1</source>
        <translation>映射到 0 至 1 区间的原始得分</translation>
    </message>
    <message>
        <source>Score before</source>
        <translation>之前的得分</translation>
    </message>
</context>
<context>
    <name>houghlens::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open a Fi&amp;le…</source>
        <translation>打开文件(&amp;L)…</translation>
    </message>
    <message>
        <source>Open a Label File, an Image or a Model</source>
        <translation>打开标注文件、图像或模型</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>体验演示(&amp;D)</translation>
    </message>
    <message>
        <source>Open a &amp;Model…</source>
        <translation>打开模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Models (*.hlm);;All files (*)</source>
        <translation>模型 (*.hlm);;所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Save the Model…</source>
        <translation>保存模型(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Synthetic vehicles: trains by itself and explains a detection</source>
        <translation>合成车辆：自动训练并解释一个检测结果</translation>
    </message>
    <message>
        <source>A project, a label file, one image or a saved model</source>
        <translation>项目、标注文件、单张图像或已保存的模型</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>Models (*.hlm)</source>
        <translation>模型 (*.hlm)</translation>
    </message>
    <message>
        <source>Unsaved Model</source>
        <translation>模型未保存</translation>
    </message>
    <message>
        <source>The model has not been saved. Save it now?</source>
        <translation>模型尚未保存。现在保存吗？</translation>
    </message>
    <message>
        <source>Open a D&amp;irectory…</source>
        <translation>打开目录(&amp;I)…</translation>
    </message>
    <message>
        <source>Open a Data Set or a Directory of Images</source>
        <translation>打开数据集或图像目录</translation>
    </message>
    <message>
        <source>&amp;Close the Model</source>
        <translation>关闭模型(&amp;C)</translation>
    </message>
    <message>
        <source>A labelled data set, or a directory of images</source>
        <translation>已标注的数据集或图像目录</translation>
    </message>
    <message>
        <source>Read the &amp;Backbone from a Directory…</source>
        <translation>从目录读取骨干网络(&amp;B)…</translation>
    </message>
    <message>
        <source>Use a local copy of DINOv2 instead of downloading it</source>
        <translation>使用 DINOv2 的本地副本，而不下载</translation>
    </message>
    <message>
        <source>Backbone Directory</source>
        <translation>骨干网络目录</translation>
    </message>
</context>
<context>
    <name>houghlens::FixCommands</name>
    <message>
        <source>Mute the Example</source>
        <translation>屏蔽样本</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Preview the detections without the picked example&apos;s votes</source>
        <translation>预览不计所选样本的投票时的检测结果</translation>
    </message>
    <message>
        <source>Open the Example in Its Image</source>
        <translation>在原图中打开样本</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open the picked example in its image</source>
        <translation>在原图中打开所选样本</translation>
    </message>
    <message>
        <source>Annotate the Example</source>
        <translation>标注样本</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Correct the picked example&apos;s box or view</source>
        <translation>更正所选样本的框或视角</translation>
    </message>
    <message>
        <source>Mark as a Hard Negative</source>
        <translation>标记为难负例</translation>
    </message>
    <message>
        <source>Label the selected detection as an object that was overlooked</source>
        <translation>将所选的检测结果标注为之前漏标的目标</translation>
    </message>
    <message>
        <source>Mute a View</source>
        <translation>屏蔽视角</translation>
    </message>
    <message>
        <source>Preview the detections without the votes of a whole view</source>
        <translation>预览不计某一视角的全部投票时的检测结果</translation>
    </message>
    <message>
        <source>End the Preview</source>
        <translation>结束预览</translation>
    </message>
    <message>
        <source>This detection has a label already. Change that in Annotate.</source>
        <translation>此检测结果已有标注。请在“标注”中更改。</translation>
    </message>
    <message>
        <source>Not a Training Image</source>
        <translation>不是训练图像</translation>
    </message>
    <message>
        <source>Training does not use this image. If it moves to the training split it no longer counts in the test scores, and moving the model&apos;s errors out of a test split makes those scores look better than they are.</source>
        <translation>训练不使用此图像。如果将它移到训练划分，它就不再计入测试得分；而把模型出错的图像移出测试划分，会使测试得分显得比实际更好。</translation>
    </message>
    <message>
        <source>&amp;Move It to Training</source>
        <translation>移到训练划分(&amp;M)</translation>
    </message>
    <message>
        <source>Only &amp;Label It</source>
        <translation>仅标注(&amp;L)</translation>
    </message>
    <message>
        <source>Teach the next model that the selected detection is not of its class</source>
        <translation>让下一个模型知道所选检测结果不属于其类别</translation>
    </message>
    <message>
        <source>Label as an Object</source>
        <translation>标注为目标</translation>
    </message>
    <message>
        <source>Undo the Last Preview Step</source>
        <translation>撤销上一步预览</translation>
    </message>
    <message>
        <source>Unmute everything and remove the occluders</source>
        <translation>取消所有屏蔽并移除遮挡物</translation>
    </message>
</context>
<context>
    <name>houghlens::GroundTruthLayer</name>
    <message>
        <source>not %1</source>
        <translation>非 %1</translation>
    </message>
</context>
<context>
    <name>houghlens::GroupBrowser</name>
    <message>
        <source>Grouping</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>By view</source>
        <translation>按视角</translation>
    </message>
    <message>
        <source>By occlusion</source>
        <translation>按遮挡</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>按尺寸</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>目标数</translation>
    </message>
    <message>
        <source>Crops</source>
        <translation>裁剪图</translation>
    </message>
    <message>
        <source>There are no objects yet. Draw boxes on the Image tab.</source>
        <translation>还没有目标。请在“图像”选项卡中绘制框。</translation>
    </message>
    <message>
        <source>Export the Counts…</source>
        <translation>导出计数…</translation>
    </message>
    <message>
        <source>%1–%2 px high</source>
        <translation>高 %1–%2 像素</translation>
    </message>
    <message>
        <source>no view</source>
        <translation>无视角</translation>
    </message>
</context>
<context>
    <name>houghlens::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About HoughLens</source>
        <translation>关于 HoughLens(&amp;A)</translation>
    </message>
    <message>
        <source>About HoughLens</source>
        <translation>关于 HoughLens</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Set the view</source>
        <translation>设置视角</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 到 9</translation>
    </message>
    <message>
        <source>Arrows, with Shift</source>
        <translation>方向键，Shift+方向键</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>HoughLens %1

A Hough voting detector that explains itself, after &quot;Backprojection Revisited&quot; by Razavi, Gall and Van Gool (ECCV 2010).</source>
        <translation>HoughLens %1

可自我解释的霍夫投票检测器，依据 Razavi、Gall 和 Van Gool 的“Backprojection Revisited”（ECCV 2010）。</translation>
    </message>
    <message>
        <source>Move by 1 or 10 pixels</source>
        <translation>移动 1 或 10 像素</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
</context>
<context>
    <name>houghlens::ImageListModel</name>
    <message>
        <source>unreviewed</source>
        <translation>未复核</translation>
    </message>
    <message>
        <source>%1, unreviewed</source>
        <translation>%1，未复核</translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation>标注 %1 个</translation>
    </message>
    <message>
        <source>none labelled</source>
        <translation>无标注</translation>
    </message>
    <message>
        <source>invalid labels</source>
        <translation>无效标注</translation>
    </message>
    <message>
        <source>%1 TP</source>
        <translation>%1 TP</translation>
    </message>
    <message>
        <source>%1 FP</source>
        <translation>%1 FP</translation>
    </message>
    <message>
        <source>%1 FN</source>
        <translation>%1 FN</translation>
    </message>
    <message>
        <source>%1 detected</source>
        <translation>检出 %1</translation>
    </message>
    <message>
        <source>none detected</source>
        <translation>未检出</translation>
    </message>
    <message>
        <source>unreviewed for %1</source>
        <translation>%1 未复核</translation>
    </message>
</context>
<context>
    <name>houghlens::ImageListPanel</name>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>No images to list. Open a data set, or clear the filter.</source>
        <translation>没有可列出的图像。请打开数据集，或清除筛选条件。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>In order of name</source>
        <translation>按名称排序</translation>
    </message>
    <message>
        <source>Most uncertain first</source>
        <translation>最不确定的优先</translation>
    </message>
    <message>
        <source>With a model, the unreviewed images that it is least sure about can come first</source>
        <translation>有模型时，可将模型最没把握的未复核图像排在最前</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>All images (%1)</source>
        <translation>所有图像（%1）</translation>
    </message>
    <message>
        <source>Split %1 (%2)</source>
        <translation>划分 %1（%2）</translation>
    </message>
</context>
<context>
    <name>houghlens::ImportReport</name>
    <message>
        <source>Import Report</source>
        <translation>导入报告</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Diagnostic</source>
        <translation>诊断信息</translation>
    </message>
    <message>
        <source>The labels have no diagnostics.</source>
        <translation>标注没有诊断信息。</translation>
    </message>
    <message>
        <source>Click a diagnostic to see its line here, and its image in the window.</source>
        <translation>点击诊断信息，可在此查看对应行，并在窗口中查看其图像。</translation>
    </message>
</context>
<context>
    <name>houghlens::InspectWorkspace</name>
    <message>
        <source>&amp;Inspect</source>
        <translation>检查(&amp;I)</translation>
    </message>
    <message>
        <source>The example supports</source>
        <translation>该样本支持的检测结果</translation>
    </message>
    <message>
        <source>Press Detect All to list the detections that this example votes for.</source>
        <translation>点击“全部检测”，即可列出此样本为之投票的检测结果。</translation>
    </message>
    <message>
        <source>&amp;Detections…</source>
        <translation>检测结果(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Nearest Examples…</source>
        <translation>最近邻样本(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Similar Detections…</source>
        <translation>相似检测结果(&amp;S)…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>图像块</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Brush: paint a part of the selected detection to see which examples explain it. Shift adds a stroke</source>
        <translation>画笔：涂抹所选检测结果的一部分，查看哪些样本能解释它。按住 Shift 可追加一笔</translation>
    </message>
    <message>
        <source>Next Detection</source>
        <translation>下一个检测结果</translation>
    </message>
    <message>
        <source>Previous Detection</source>
        <translation>上一个检测结果</translation>
    </message>
    <message>
        <source>Clear the Brush or the Selection</source>
        <translation>清除涂抹或选择</translation>
    </message>
    <message>
        <source>Widen the Support</source>
        <translation>扩大支持集</translation>
    </message>
    <message>
        <source>Narrow the Support</source>
        <translation>缩小支持集</translation>
    </message>
    <message>
        <source>&amp;Canvas…</source>
        <translation>画布(&amp;C)…</translation>
    </message>
    <message>
        <source>It has no vote in any likely detection of the last Detect All.</source>
        <translation>它在上次“全部检测”的任何可能的检测结果中都没有投票。</translation>
    </message>
    <message>
        <source>&amp;Explanation…</source>
        <translation>解释(&amp;E)…</translation>
    </message>
    <message>
        <source>Select: click a detection or a false negative, and drag to pan</source>
        <translation>选择：点击检测结果或假阴性，拖动以平移</translation>
    </message>
    <message>
        <source>Probe: click or drag anywhere to see the support, backprojection and nearest examples of that point</source>
        <translation>探针：点击或拖动任意位置，查看该点的支持集、反投影和最近邻样本</translation>
    </message>
    <message>
        <source>Patch: point at a patch to see where it votes, and click to see its training patches</source>
        <translation>图像块：指向图像块查看其投票位置，点击查看其训练图像块</translation>
    </message>
    <message>
        <source>Occlude</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>Occlude: drag over a region to preview the detections without it</source>
        <translation>遮挡：在区域上拖动，预览没有该区域时的检测结果</translation>
    </message>
    <message>
        <source>Next False Negative</source>
        <translation>下一个假阴性</translation>
    </message>
    <message>
        <source>This image has no false negatives.</source>
        <translation>此图像没有假阴性。</translation>
    </message>
</context>
<context>
    <name>houghlens::JobStatus</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>houghlens::LeafTable</name>
    <message>
        <source>Leaves of the patch</source>
        <translation>图像块的叶节点</translation>
    </message>
    <message>
        <source>Click a patch in the image.</source>
        <translation>请单击图像中的一个图像块。</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>叶节点</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>前景</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>图像块</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>The proportion of the leaf&apos;s training patches that came from objects</source>
        <translation>叶节点的训练图像块中来自目标的比例</translation>
    </message>
    <message>
        <source>A leaf with a low foreground probability casts no votes, and neither does a patch that is on no edge or that was skipped</source>
        <translation>前景概率低的叶节点不投票，不在边缘上或被跳过的图像块也不投票</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Training patches in leaf %1</source>
        <translation>叶节点 %1 中的训练图像块</translation>
    </message>
    <message>
        <source>The numbers are its offset from the object&apos;s centre, in pixels at the model&apos;s object size.</source>
        <translation>数字是它相对目标中心的偏移，以模型目标尺寸下的像素计。</translation>
    </message>
</context>
<context>
    <name>houghlens::MainWindow</name>
    <message>
        <source>HoughLens</source>
        <translation>HoughLens</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>The Listed Images as &amp;Frames…</source>
        <translation>所列图像的逐帧画面(&amp;F)…</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>%1 – HoughLens</source>
        <translation>%1 – HoughLens</translation>
    </message>
    <message>
        <source>Demo (synthetic images)</source>
        <translation>演示（合成图像）</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n frame(s) to %1.</source>
        <translation>
            <numerusform>已将 %n 帧写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Work in Progress</source>
        <translation>任务进行中</translation>
    </message>
    <message>
        <source>A training or an export is still running. Stop it and quit?</source>
        <translation>训练或导出仍在进行。要停止并退出吗？</translation>
    </message>
    <message>
        <source>Output Directory for the Frames</source>
        <translation>帧的输出目录</translation>
    </message>
</context>
<context>
    <name>houghlens::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 条</translation>
    </message>
    <message>
        <source>Show %1 of %2</source>
        <translation>显示 %2 条中的 %1 条</translation>
    </message>
</context>
<context>
    <name>houghlens::ModelBar</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Training Options…</source>
        <translation>训练选项…</translation>
    </message>
    <message>
        <source>Choose the preset, more background, or single settings</source>
        <translation>选择预设、更多背景或单项设置</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Run the model on this image</source>
        <translation>对此图像运行模型</translation>
    </message>
    <message>
        <source>Detect All</source>
        <translation>全部检测</translation>
    </message>
    <message>
        <source>Run the model on every image of the split</source>
        <translation>对该划分中的每张图像运行模型</translation>
    </message>
    <message>
        <source>Detect While Browsing</source>
        <translation>浏览时检测</translation>
    </message>
    <message>
        <source>Run the model on each image as it is shown</source>
        <translation>每显示一张图像，就对其运行模型</translation>
    </message>
    <message>
        <source>Detection Settings…</source>
        <translation>检测设置…</translation>
    </message>
    <message>
        <source>The preset to train with</source>
        <translation>训练所用的预设</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>无标注</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Detection Settings</source>
        <translation>检测设置</translation>
    </message>
    <message>
        <source>They apply to the open model at once, without training, and are not saved with it.</source>
        <translation>这些设置会立即应用于当前打开的模型，无需训练，也不随模型保存。</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>尚无模型</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Model: %1, %2, out of date</source>
        <translation>模型：%1，%2，已过时</translation>
    </message>
    <message>
        <source>Model: %1, %2</source>
        <translation>模型：%1，%2</translation>
    </message>
    <message>
        <source>Train a detector for the chosen classes, on the split train if there is one</source>
        <translation>为所选类别训练检测器；如有 train 划分则使用它</translation>
    </message>
    <message>
        <source>The classes to train, show and count</source>
        <translation>要训练、显示和计数的类别</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>所有类别</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n 个类别</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trained on %n example(s) of %1</source>
        <translation>
            <numerusform>用 %1 的 %n 个样本训练</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::NearestExamplesModel</name>
    <message numerus="yes">
        <source>%n vote(s), %1 of the support</source>
        <translation>
            <numerusform>%n 个投票，占支持集的 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>View: %1</source>
        <translation>视角：%1</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>类别：%1</translation>
    </message>
    <message>
        <source>Shown flipped horizontally, as it voted</source>
        <translation>按投票时的样子水平翻转显示</translation>
    </message>
    <message>
        <source>Example number: %1</source>
        <translation>样本编号：%1</translation>
    </message>
</context>
<context>
    <name>houghlens::ObjectPanel</name>
    <message>
        <source>Difficult</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Truncated</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Type a class name</source>
        <translation>输入类别名称</translation>
    </message>
    <message>
        <source>It is neither trained on nor counted in scores, and is never background</source>
        <translation>既不用于训练，也不计入得分，且绝不作为背景</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, so it is not saved.</source>
        <translation>“%1”不是数字，因此未保存。</translation>
    </message>
    <message>
        <source>New boxes</source>
        <translation>新框</translation>
    </message>
    <message>
        <source>The class of the boxes that you draw next</source>
        <translation>接下来所画框的类别</translation>
    </message>
    <message>
        <source>The class of the selected boxes (Ctrl+E)</source>
        <translation>所选框的类别（Ctrl+E）</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
</context>
<context>
    <name>houghlens::OpposingPanel</name>
    <message>
        <source>Against</source>
        <translation>反对</translation>
    </message>
    <message>
        <source>Other classes and background that match the detection&apos;s patches.</source>
        <translation>与该检测的图像块相匹配的其他类别和背景。</translation>
    </message>
    <message>
        <source>Each with the share of the detection&apos;s patches that it took, and its matched part</source>
        <translation>各附其占用的检测图像块比例及匹配的部位</translation>
    </message>
</context>
<context>
    <name>houghlens::OutcomeBrowser</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Save the listed detections and objects as CSV</source>
        <translation>将列出的检测结果和目标保存为 CSV</translation>
    </message>
    <message>
        <source>Nothing fits these filters at this threshold.</source>
        <translation>在此阈值下，没有符合这些筛选条件的项。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>任意尺寸</translation>
    </message>
    <message>
        <source>Under 32 px high</source>
        <translation>高不足 32 像素</translation>
    </message>
    <message>
        <source>32 to 96 px high</source>
        <translation>高 32 到 96 像素</translation>
    </message>
    <message>
        <source>96 px high or more</source>
        <translation>高 96 像素及以上</translation>
    </message>
    <message>
        <source>Any view</source>
        <translation>任意视角</translation>
    </message>
    <message>
        <source>Any occlusion</source>
        <translation>任意遮挡</translation>
    </message>
    <message>
        <source>Detections and false negatives</source>
        <translation>检测结果与假阴性</translation>
    </message>
    <message>
        <source>All errors</source>
        <translation>所有错误</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>假阳性</translation>
    </message>
    <message>
        <source>False positives: %1</source>
        <translation>假阳性：%1</translation>
    </message>
    <message>
        <source>False negatives</source>
        <translation>假阴性</translation>
    </message>
    <message>
        <source>True positives</source>
        <translation>真阳性</translation>
    </message>
</context>
<context>
    <name>houghlens::PatchPanel</name>
    <message>
        <source>Click a patch in the image.</source>
        <translation>请单击图像中的一个图像块。</translation>
    </message>
    <message>
        <source>Training patches</source>
        <translation>训练图像块</translation>
    </message>
    <message>
        <source>Training patches that it voted through</source>
        <translation>它借以投票的训练图像块</translation>
    </message>
    <message>
        <source>The number is its share of the patch&apos;s votes. Click to open its example.</source>
        <translation>数字是它在该图像块投票中的占比。点击可打开其样本。</translation>
    </message>
    <message>
        <source>This patch casts no votes.</source>
        <translation>此图像块不投票。</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>没有相关项。</translation>
    </message>
</context>
<context>
    <name>houghlens::PatchTool</name>
    <message>
        <source>no votes</source>
        <translation>无投票</translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n 个投票</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::Preview</name>
    <message numerus="yes">
        <source>%n example(s) muted</source>
        <translation>
            <numerusform>已屏蔽 %n 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 muted</source>
        <translation>已屏蔽 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n occluder(s)</source>
        <translation>
            <numerusform>%n 个遮挡物</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::PreviewLayer</name>
    <message>
        <source>Preview, not retrained: %1</source>
        <translation>预览（未重新训练）：%1</translation>
    </message>
</context>
<context>
    <name>houghlens::ProposalsLayer</name>
    <message>
        <source>%1?  Y accepts, X rejects</source>
        <translation>%1？ Y 接受，X 拒绝</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1？</translation>
    </message>
</context>
<context>
    <name>houghlens::RunComparison</name>
    <message>
        <source>Kind of change</source>
        <translation>变化类型</translation>
    </message>
    <message>
        <source>Errors of the first run that the second does not make</source>
        <translation>第一次运行中出现、第二次未出现的错误</translation>
    </message>
    <message>
        <source>Errors that only the second run makes</source>
        <translation>只在第二次运行中出现的错误</translation>
    </message>
    <message>
        <source>Errors that both runs make</source>
        <translation>两次运行中都出现的错误</translation>
    </message>
    <message>
        <source>Changed errors</source>
        <translation>错误的变化</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Change the labels or the options and train again, to see here what changed.</source>
        <translation>更改标注或选项后重新训练，即可在此查看变化。</translation>
    </message>
    <message>
        <source>%1, on training images</source>
        <translation>%1，在训练图像上</translation>
    </message>
    <message>
        <source>There are none at this threshold.</source>
        <translation>在此阈值下没有相关项。</translation>
    </message>
    <message>
        <source>Fixed (%1)</source>
        <translation>已修正（%1）</translation>
    </message>
    <message>
        <source>New (%1)</source>
        <translation>新增（%1）</translation>
    </message>
    <message>
        <source>Unchanged (%1)</source>
        <translation>未变（%1）</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>Applying both models to the listed split…</source>
        <translation>正在将两个模型应用于所列划分…</translation>
    </message>
    <message>
        <source>These runs have none of the chosen classes in common.</source>
        <translation>这些运行没有共同的所选类别。</translation>
    </message>
</context>
<context>
    <name>houghlens::RunLog</name>
    <message>
        <source>run %1</source>
        <translation>运行 %1</translation>
    </message>
</context>
<context>
    <name>houghlens::RunsWorkspace</name>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>训练时间</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>A run is out of date once its training labels or images have changed</source>
        <translation>一旦训练所用的标注或图像发生更改，该次运行即过时</translation>
    </message>
    <message>
        <source>On the listed split, for the runs that have been compared or evaluated</source>
        <translation>在所列划分上的得分，仅限已比较或评估过的运行</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>It repeats this run, as long as the run is not out of date</source>
        <translation>只要此次运行未过时，该命令就能重现它</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Use This Model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>The model is not kept on this computer.</source>
        <translation>此计算机上没有保存该模型。</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1（已打开）</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Delete a Run</source>
        <translation>删除运行</translation>
    </message>
    <message>
        <source>Delete run %1 and its model?</source>
        <translation>要删除运行 %1 及其模型吗？</translation>
    </message>
    <message>
        <source>Each training on this data is stored here. Press Train.</source>
        <translation>此数据的每次训练都保存在这里。请按“训练”。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
</context>
<context>
    <name>houghlens::SequenceBar</name>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Step </source>
        <translation>步长 </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Show the listed images one after another</source>
        <translation>依次显示所列图像</translation>
    </message>
    <message>
        <source>Copy this frame&apos;s boxes to the next one and go there (C)</source>
        <translation>将此帧的框复制到下一帧并转到该帧（C）</translation>
    </message>
    <message>
        <source>How many frames D, A, Play and Copy Boxes advance</source>
        <translation>D、A、“播放”和“复制框”每次前进的帧数</translation>
    </message>
    <message>
        <source>Copy Boxes to Next Frame</source>
        <translation>将框复制到下一帧</translation>
    </message>
</context>
<context>
    <name>houghlens::Session</name>
    <message>
        <source>None of the missing images is in %1.</source>
        <translation>%1 中没有任何缺失的图像。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n image(s) again.</source>
        <translation>
            <numerusform>已找回 %n 张图像。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not written, because %1 cannot hold them: %2.</source>
        <translation>以下内容未写入，因为 %1 无法保存：%2。</translation>
    </message>
    <message>
        <source>The open data has no such object in %1. Open the data that the model was trained on.</source>
        <translation>当前打开的数据在 %1 中没有该目标。请打开训练该模型所用的数据。</translation>
    </message>
    <message>
        <source>The run could not be kept, so save the model. %1</source>
        <translation>无法保留此次运行，因此请保存模型。%1</translation>
    </message>
    <message>
        <source>It used all images.</source>
        <translation>使用了所有图像。</translation>
    </message>
    <message>
        <source>It used the split %1.</source>
        <translation>使用了划分 %1。</translation>
    </message>
    <message>
        <source>Saved the model as %1.</source>
        <translation>已将模型保存为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Detected in %n image(s).</source>
        <translation>
            <numerusform>已检测 %n 张图像。</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>正在检测</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Relinking</source>
        <translation>正在重新关联</translation>
    </message>
    <message>
        <source>Cross-validated AP: %1.</source>
        <translation>交叉验证 AP：%1。</translation>
    </message>
</context>
<context>
    <name>houghlens::ShapesLayer</name>
    <message>
        <source>difficult</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>非 %1</translation>
    </message>
</context>
<context>
    <name>houghlens::SimilarPanel</name>
    <message>
        <source>Similar detections</source>
        <translation>相似检测结果</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Keep the selected detection, to compare another with it</source>
        <translation>保留所选的检测结果，以便与另一个比较</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Show the selected detection beside the pinned one</source>
        <translation>并排显示所选的和已固定的检测结果</translation>
    </message>
    <message>
        <source>Pinned. Select another detection, in any image, and press Compare.</source>
        <translation>已固定。请在任意图像中选择另一个检测结果，然后点击“比较”。</translation>
    </message>
    <message>
        <source>Press Detect All to have detections to compare with.</source>
        <translation>点击“全部检测”，以获得可供比较的检测结果。</translation>
    </message>
    <message>
        <source>Select a detection.</source>
        <translation>请选择一个检测结果。</translation>
    </message>
    <message>
        <source>In the model&apos;s gallery, labelled %1</source>
        <translation>在模型的图库中，标注为 %1</translation>
    </message>
    <message>
        <source>The selected detection has %1 of its support. Click to compare them.</source>
        <translation>其支持集有 %1 与所选的检测结果共有。单击可比较两者。</translation>
    </message>
    <message>
        <source>Two Detections</source>
        <translation>两个检测结果</translation>
    </message>
    <message>
        <source>A detection of the last Detect All</source>
        <translation>上次“全部检测”的一个检测结果</translation>
    </message>
</context>
<context>
    <name>houghlens::SourceSync</name>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>The label files changed, but were not merged. %1</source>
        <translation>标注文件已更改，但未合并。%1</translation>
    </message>
</context>
<context>
    <name>houghlens::StartPage</name>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>HoughLens</source>
        <translation>HoughLens</translation>
    </message>
    <message>
        <source>Train a detector on your images, then see why each detection fired.</source>
        <translation>用您的图像训练检测器，然后查看每个检测结果的触发原因。</translation>
    </message>
    <message>
        <source>Or drop a directory, a label file, an image or a model on this window.</source>
        <translation>或将目录、标注文件、图像或模型拖到此窗口。</translation>
    </message>
</context>
<context>
    <name>houghlens::SupportedGrid</name>
    <message>
        <source>Detections that the example supports</source>
        <translation>该样本支持的检测结果</translation>
    </message>
    <message>
        <source>It scores %1, and has %2 of its support from this example.</source>
        <translation>其得分为 %1，支持集中有 %2 来自此样本。</translation>
    </message>
</context>
<context>
    <name>houghlens::TrainingDialog</name>
    <message>
        <source>Training Options</source>
        <translation>训练选项</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Derived labels</source>
        <translation>派生标注</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Take no background from the open data: it labels only some of its objects</source>
        <translation>不从当前打开的数据提取背景：其中只标注了部分目标</translation>
    </message>
    <message>
        <source>Background Images</source>
        <translation>背景图像</translation>
    </message>
    <message>
        <source>More from</source>
        <translation>更多来源</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>Views from an angle</source>
        <translation>由角度生成视角</translation>
    </message>
    <message>
        <source>Keypoint distances</source>
        <translation>关键点距离</translation>
    </message>
    <message>
        <source>Kinds of attributes</source>
        <translation>属性类型</translation>
    </message>
    <message>
        <source>A data set, or a directory of images without objects</source>
        <translation>数据集，或不含目标的图像目录</translation>
    </message>
</context>
<context>
    <name>houghlens::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>下一张图像(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Image</source>
        <translation>上一张图像(&amp;P)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hide All Layers</source>
        <translation>隐藏所有图层(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>As the Desktop</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>The language changes when HoughLens next starts. German and Chinese are model-translated.</source>
        <translation>语言将在下次启动 HoughLens 时更改。德文和中文由 AI 模型翻译。</translation>
    </message>
</context>
<context>
    <name>houghlens::ViewPicker</name>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>no view</source>
        <translation>无视角</translation>
    </message>
</context>
<context>
    <name>houghlens::ViewSetDialog</name>
    <message>
        <source>View Set</source>
        <translation>视角集</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>%1 Views</source>
        <translation>%1 个视角</translation>
    </message>
    <message>
        <source>Type your own names into the rows, and clear a name to remove its view. Objects keep the views that they have.</source>
        <translation>可在各行中输入自定义名称，清空名称即可移除该视角。目标会保留其现有的视角。</translation>
    </message>
    <message>
        <source>After a horizontal flip</source>
        <translation>水平翻转后</translation>
    </message>
</context>
<context>
    <name>houghlens::ViewsWorkspace</name>
    <message>
        <source>Sharing of votes</source>
        <translation>投票共享</translation>
    </message>
    <message>
        <source>View confusion</source>
        <translation>视角混淆矩阵</translation>
    </message>
    <message>
        <source>By labelled occlusion</source>
        <translation>按标注的遮挡程度</translation>
    </message>
    <message>
        <source>Examples behind a cell</source>
        <translation>单元格对应的样本</translation>
    </message>
    <message>
        <source>Measuring on the training images…</source>
        <translation>正在对训练图像进行测量…</translation>
    </message>
    <message>
        <source>Views from a score of %1</source>
        <translation>得分不低于 %1 时的视角</translation>
    </message>
    <message>
        <source>Click a cell of either matrix.</source>
        <translation>请单击任一矩阵中的单元格。</translation>
    </message>
    <message>
        <source>Examples of %1 that vote for %2</source>
        <translation>为 %2 投票的 %1 样本</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>没有相关项。</translation>
    </message>
    <message>
        <source>Labelled %1, estimated %2: %3 of %4</source>
        <translation>标注为 %1，估计为 %2：%4 个中的 %3 个</translation>
    </message>
    <message>
        <source>Each row shows which views&apos; examples voted for the training objects of one view. An object&apos;s own votes are left out, but the model was trained on it.</source>
        <translation>每行显示哪些视角的样本为某一视角的训练目标投了票。目标自身的投票已排除，但模型曾用它训练。</translation>
    </message>
    <message>
        <source>Each row shows the views estimated for the true positives with one labelled view.</source>
        <translation>每行显示具有某一标注视角的真阳性的估计视角。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>houghlens::VotesLayer</name>
    <message>
        <source>vote density</source>
        <translation>投票密度</translation>
    </message>
</context>
<context>
    <name>houghlens::Workspaces</name>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Label boxes, views and occlusion</source>
        <translation>标注框、视角和遮挡</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Score the model, and browse its errors</source>
        <translation>为模型评分，并浏览其错误</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>See how views share votes and are confused</source>
        <translation>查看各视角如何共享投票、如何相互混淆</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>See what changed between two trainings</source>
        <translation>查看两次训练之间的变化</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>前进(&amp;W)</translation>
    </message>
    <message>
        <source>See why a detection fired, or why an object is a false negative</source>
        <translation>查看检测结果产生的原因，或目标成为假阴性的原因</translation>
    </message>
    <message>
        <source>Find label errors and harmful examples</source>
        <translation>查找标注错误和有害样本</translation>
    </message>
    <message>
        <source>Go back in the navigation history</source>
        <translation>在导航历史中后退</translation>
    </message>
    <message>
        <source>Go forward in the navigation history</source>
        <translation>在导航历史中前进</translation>
    </message>
</context>
</TS>
