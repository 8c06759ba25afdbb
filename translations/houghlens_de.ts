<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Cli</name>
    <message>
        <source>HoughLens trains an object detector on your images and shows why each detection fired.
Without a subcommand it opens the window.</source>
        <translation>HoughLens trainiert einen Objektdetektor auf Ihren Bildern und zeigt, wie jede Detektion zustande kam.
Ohne Unterbefehl öffnet es das Fenster.</translation>
    </message>
    <message>
        <source>Use this many threads; all cores unless given</source>
        <translation>So viele Threads verwenden; ohne Angabe alle Kerne</translation>
    </message>
    <message>
        <source>Print this many rows of each list; 10 unless given. JSON has all</source>
        <translation>So viele Zeilen jeder Liste ausgeben; ohne Angabe 10. JSON enthält alle</translation>
    </message>
    <message>
        <source>Not written, because %1 cannot hold them:</source>
        <translation>Nicht geschrieben, da in %1 nicht darstellbar:</translation>
    </message>
    <message>
        <source>Wrote %1 training and %2 test images of synthetic vehicles to %3.</source>
        <translation>%1 Trainings- und %2 Testbilder synthetischer Fahrzeuge nach %3 geschrieben.</translation>
    </message>
    <message>
        <source>Write the built-in synthetic data set, with the splits train and test</source>
        <translation>Den eingebauten synthetischen Datensatz mit den Teilmengen train und test schreiben</translation>
    </message>
    <message>
        <source>The number of training images; %1 unless given</source>
        <translation>Die Anzahl der Trainingsbilder; ohne Angabe %1</translation>
    </message>
    <message>
        <source>The number of test images; %1 unless given</source>
        <translation>Die Anzahl der Testbilder; ohne Angabe %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n detection(s) to %1.</source>
        <translation>
            <numerusform>%n Detektion nach %1 geschrieben.</numerusform>
            <numerusform>%n Detektionen nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) took %1 s.</source>
        <translation>
            <numerusform>%n Bild in %1 s verarbeitet.</numerusform>
            <numerusform>%n Bilder in %1 s verarbeitet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The COCO results file to write</source>
        <translation>Die zu schreibende COCO-Ergebnisdatei</translation>
    </message>
    <message>
        <source>Take only every Nth image, starting with the Ith; evaluate takes the parts together</source>
        <translation>Nur jedes N-te Bild nehmen, beginnend mit dem I-ten; evaluate führt die Teile zusammen</translation>
    </message>
    <message>
        <source>A COCO results file, or the parts of one run</source>
        <translation>Eine COCO-Ergebnisdatei oder die Teile eines Laufs</translation>
    </message>
    <message>
        <source>The test images would be the training images. Give others with --test or --test-split.</source>
        <translation>Die Testbilder wären die Trainingsbilder. Geben Sie mit --test oder --test-split andere an.</translation>
    </message>
    <message>
        <source>Wrote report.html, tables and figures to %1.</source>
        <translation>report.html, Tabellen und Abbildungen nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>The data to test on; DATA unless given</source>
        <translation>Die Testdaten; ohne Angabe DATA</translation>
    </message>
    <message>
        <source>Its split; val, or else test, unless given</source>
        <translation>Deren Teilmenge; ohne Angabe val, ersatzweise test</translation>
    </message>
    <message>
        <source>The attribute for the pose experiment; the first length or angle unless given</source>
        <translation>Das Attribut für das Experiment pose; ohne Angabe die erste Länge oder der erste Winkel</translation>
    </message>
    <message>
        <source>Wrote the figures and explanation.json to %1.</source>
        <translation>Abbildungen und explanation.json nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>Write the votes, support, backprojection and nearest examples of one detection</source>
        <translation>Stimmen, Träger, Rückprojektion und nächste Beispiele einer Detektion schreiben</translation>
    </message>
    <message>
        <source>The image</source>
        <translation>Das Bild</translation>
    </message>
    <message>
        <source>Explain the best detection that covers this pixel, or else the votes for it</source>
        <translation>Die beste Detektion erklären, die dieses Pixel enthält, ersatzweise die Stimmen dafür</translation>
    </message>
    <message>
        <source>Show what a data set holds, and every problem found in it</source>
        <translation>Den Inhalt eines Datensatzes und alle darin gefundenen Probleme anzeigen</translation>
    </message>
    <message>
        <source>train an object detector and see why each detection fired</source>
        <translation>einen Objektdetektor trainieren und sehen, wie jede Detektion zustande kam</translation>
    </message>
    <message>
        <source>Print the manual page, or the completion script for bash</source>
        <translation>Die Handbuchseite oder das Vervollständigungsskript für bash ausgeben</translation>
    </message>
    <message>
        <source>Show how much each view&apos;s examples vote for the other views, leaving each object&apos;s own votes out</source>
        <translation>Anzeigen, wie stark die Beispiele jeder Ansicht für die anderen Ansichten stimmen, ohne die eigenen Stimmen des jeweiligen Objekts</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>The model file to write</source>
        <translation>Die zu schreibende Modelldatei</translation>
    </message>
    <message>
        <source>Derived labels</source>
        <translation>Abgeleitete Labels</translation>
    </message>
    <message>
        <source>Use only this split of DATA</source>
        <translation>Nur diese Teilmenge von DATA verwenden</translation>
    </message>
    <message>
        <source>Replace the views by bins of an angle, such as azimuth:16</source>
        <translation>Die Ansichten durch Intervalle eines Winkels ersetzen, etwa azimuth:16</translation>
    </message>
    <message>
        <source>Add the distance between two keypoints as an attribute, such as ankles=3,7</source>
        <translation>Den Abstand zweier Keypoints als Attribut hinzufügen, etwa ankles=3,7</translation>
    </message>
    <message>
        <source>Using the project %1, which holds the edited labels. --format reads the source files instead.</source>
        <translation>Das Projekt %1 mit den bearbeiteten Labels wird verwendet. --format liest stattdessen die Quelldateien.</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s); houghlens info lists them all.</source>
        <translation>
            <numerusform>%n weiteres Problem; houghlens info listet alle auf.</numerusform>
            <numerusform>%n weitere Probleme; houghlens info listet alle auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>The split of the background data</source>
        <translation>Die Teilmenge der Hintergrunddaten</translation>
    </message>
    <message>
        <source>Take no background from DATA, because it labels only some of its objects</source>
        <translation>Keinen Hintergrund aus DATA nehmen, weil dort nur ein Teil der Objekte gelabelt ist</translation>
    </message>
    <message>
        <source>Collect the gallery of views from this split of DATA, instead of from the training images</source>
        <translation>Die Galerie der Ansichten aus dieser Teilmenge von DATA statt aus den Trainingsbildern zusammenstellen</translation>
    </message>
    <message>
        <source>Detection settings (the model&apos;s own unless given)</source>
        <translation>Detektionseinstellungen (ohne Angabe die des Modells)</translation>
    </message>
    <message>
        <source>Training settings (the preset&apos;s unless given)</source>
        <translation>Trainingseinstellungen (ohne Angabe die der Vorgabe)</translation>
    </message>
    <message>
        <source>A model file that train wrote</source>
        <translation>Eine von train geschriebene Modelldatei</translation>
    </message>
    <message>
        <source>The class; it may be left out when there is only one</source>
        <translation>Die Klasse; kann entfallen, wenn es nur eine gibt</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>The result cannot be written to standard output.</source>
        <translation>Das Ergebnis kann nicht auf die Standardausgabe geschrieben werden.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The subcommands need none; see houghlens --help.</source>
        <translation>Es gibt kein Display, auf dem sich das Fenster öffnen ließe. Die Unterbefehle brauchen keines; siehe houghlens --help.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>%1
See %2 --help.</source>
        <translation>%1
Siehe %2 --help.</translation>
    </message>
    <message>
        <source>Open the window on the synthetic demo, train, and show a detection</source>
        <translation>Das Fenster mit der synthetischen Demo öffnen, trainieren und eine Detektion zeigen</translation>
    </message>
    <message>
        <source>Example:
  %1</source>
        <translation>Beispiel:
  %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a subcommand.</source>
        <translation>„%1“ ist kein Unterbefehl.</translation>
    </message>
    <message>
        <source>List likely label errors, and rank the training examples by their support for false positives; the default split is train</source>
        <translation>Wahrscheinliche Labelfehler auflisten und die Trainingsbeispiele nach ihrem Beitrag zu falsch Positiven ordnen; Standard ist die Teilmenge train</translation>
    </message>
    <message>
        <source>Write the labels in another format, and list what it cannot hold</source>
        <translation>Die Labels in einem anderen Format schreiben und auflisten, was es nicht aufnehmen kann</translation>
    </message>
    <message>
        <source>The format to write</source>
        <translation>Das zu schreibende Format</translation>
    </message>
    <message>
        <source>A new file for coco, and for cvat or csv if it ends in .xml or .csv; else a new directory, which gets copies of the images</source>
        <translation>Eine neue Datei für coco, und für cvat oder csv bei der Endung .xml oder .csv; sonst ein neues Verzeichnis, das Kopien der Bilder erhält</translation>
    </message>
    <message>
        <source>Also write partly labelled images, whose unlabelled objects a trainer would take as background</source>
        <translation>Auch teilweise gelabelte Bilder schreiben, deren ungelabelte Objekte beim Training als Hintergrund gälten</translation>
    </message>
    <message>
        <source>The output directory</source>
        <translation>Das Ausgabeverzeichnis</translation>
    </message>
    <message>
        <source>must be I/N with I from 1 to N, such as 2/8, not &quot;%1&quot;.</source>
        <translation>muss I/N mit I von 1 bis N sein, etwa 2/8, nicht „%1“.</translation>
    </message>
    <message>
        <source>Detect every class of a model; the default split is val, or else test</source>
        <translation>Alle Klassen eines Modells erkennen; Standard ist die Teilmenge val, sonst test</translation>
    </message>
    <message>
        <source>Score detections against the ground truth; the default split is that of detect</source>
        <translation>Detektionen anhand der Ground Truth bewerten; die Standardteilmenge ist die von detect</translation>
    </message>
    <message>
        <source>Score this class; repeat it for several. Without it, all classes of DATA are scored, unless the detections have only one</source>
        <translation>Diese Klasse bewerten; für mehrere wiederholen. Sonst werden alle Klassen von DATA bewertet, außer die Detektionen haben nur eine</translation>
    </message>
    <message>
        <source>The score threshold for error types, class confusion and count error. Without it, each class takes the score where its recall equals its precision</source>
        <translation>Die Score-Schwelle für Fehlerarten, Klassenverwechslung und Zählfehler. Sonst nimmt jede Klasse den Score, bei dem Recall und Precision gleich sind</translation>
    </message>
    <message>
        <source>Also write report.html, tables and figures to this directory</source>
        <translation>Auch report.html, Tabellen und Abbildungen in dieses Verzeichnis schreiben</translation>
    </message>
    <message>
        <source>Run one of the paper&apos;s experiments on one class</source>
        <translation>Ein Experiment des Artikels für eine Klasse ausführen</translation>
    </message>
    <message>
        <source>The directory for the report, tables and figures</source>
        <translation>Das Verzeichnis für Bericht, Tabellen und Abbildungen</translation>
    </message>
    <message>
        <source>Test on an evenly spaced subsample of at most this many images</source>
        <translation>Auf einer gleichmäßigen Stichprobe von höchstens so vielen Bildern testen</translation>
    </message>
    <message>
        <source>needs a pair of numbers X,Y, not &quot;%1&quot;.</source>
        <translation>braucht ein Zahlenpaar X,Y, nicht „%1“.</translation>
    </message>
    <message>
        <source>must be left, right, top, bottom or X0,Y0,X1,Y1, not &quot;%1&quot;.</source>
        <translation>muss left, right, top, bottom oder X0,Y0,X1,Y1 sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The rank of the detection among all classes, from 0 for the best</source>
        <translation>Der Rang der Detektion über alle Klassen, ab 0 für die beste</translation>
    </message>
    <message>
        <source>Restrict the backprojection and the nearest examples to a part of the box: left, right, top, bottom, or X0,Y0,X1,Y1 in fractions of its sides</source>
        <translation>Rückprojektion und nächste Beispiele auf einen Teil der Box beschränken: left, right, top, bottom oder X0,Y0,X1,Y1 in Anteilen ihrer Seiten</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was ausgegeben wird</translation>
    </message>
    <message>
        <source>The class; the model&apos;s first class with views unless given</source>
        <translation>Die Klasse; sonst die erste Klasse des Modells mit Ansichten</translation>
    </message>
    <message>
        <source>Train a detector; the default split is train</source>
        <translation>Einen Detektor trainieren; Standard ist die Teilmenge train</translation>
    </message>
    <message>
        <source>Train this class; repeat it for several. All classes unless given</source>
        <translation>Diese Klasse trainieren; für mehrere wiederholen. Sonst alle Klassen</translation>
    </message>
    <message>
        <source>A project, a data set&apos;s directory or label file, a directory of images, or one image</source>
        <translation>Ein Projekt, das Verzeichnis oder die Labeldatei eines Datensatzes, ein Bildverzeichnis oder ein Bild</translation>
    </message>
    <message>
        <source>The image directory, if it is not beside the labels</source>
        <translation>Das Bildverzeichnis, falls es nicht neben den Labels liegt</translation>
    </message>
    <message>
        <source>The format of the labels, where several are present</source>
        <translation>Das Format der Labels, wenn mehrere vorliegen</translation>
    </message>
    <message>
        <source>Declare an attribute as plain, a length, or an angle in degrees. With angle:SUM a horizontal flip turns it into SUM minus the angle; 180 unless given</source>
        <translation>Ein Attribut als einfachen Wert, Länge oder Winkel in Grad deklarieren. Mit angle:SUM ergibt eine horizontale Spiegelung SUM minus Winkel; sonst 180</translation>
    </message>
    <message>
        <source>A set of settings; %1 unless given</source>
        <translation>Ein Satz von Einstellungen; sonst %1</translation>
    </message>
    <message>
        <source>More images to sample background from. Boxes of the class are avoided, and unlabelled images count as empty</source>
        <translation>Weitere Bilder für den Hintergrund. Boxen der Klasse werden gemieden, ungelabelte Bilder gelten als leer</translation>
    </message>
    <message>
        <source>Train on an evenly spaced subsample of at most this many examples per class</source>
        <translation>Auf einer gleichmäßigen Stichprobe von höchstens so vielen Beispielen pro Klasse trainieren</translation>
    </message>
    <message>
        <source>The evaluation protocol; %1 unless given</source>
        <translation>Das Bewertungsprotokoll; sonst %1</translation>
    </message>
    <message>
        <source>shared codebook</source>
        <translation>gemeinsames Codebuch</translation>
    </message>
    <message>
        <source>one-vs-the-rest</source>
        <translation>einer gegen den Rest</translation>
    </message>
    <message>
        <source>joint</source>
        <translation>gemeinsam</translation>
    </message>
    <message>
        <source>separate</source>
        <translation>getrennt</translation>
    </message>
    <message>
        <source>Growing in seconds, and detection in milliseconds per image</source>
        <translation>Aufbau in Sekunden und Detektion in Millisekunden pro Bild</translation>
    </message>
    <message>
        <source>views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>growing %1</source>
        <translation>Aufbau %1</translation>
    </message>
    <message>
        <source>detecting %1</source>
        <translation>Detektion %1</translation>
    </message>
    <message>
        <source>Growing the codebooks</source>
        <translation>Aufbau der Codebücher</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Detektion</translation>
    </message>
    <message>
        <source>milliseconds per image</source>
        <translation>Millisekunden pro Bild</translation>
    </message>
    <message>
        <source>Voting schemes and box estimates against one-vs-the-rest (Figs. 2 and 4)</source>
        <translation>Abstimmungsverfahren und Boxschätzungen im Vergleich mit „einer gegen den Rest“ (Abb. 2 und 4)</translation>
    </message>
    <message>
        <source>The number of examples per view (Fig. 3)</source>
        <translation>Die Zahl der Beispiele pro Ansicht (Abb. 3)</translation>
    </message>
    <message>
        <source>Sharing of features across views (Figs. 4b and 5a)</source>
        <translation>Teilen von Merkmalen zwischen Ansichten (Abb. 4b und 5a)</translation>
    </message>
    <message>
        <source>View retrieval (Fig. 5b to d)</source>
        <translation>Bestimmung der Ansicht (Abb. 5b bis d)</translation>
    </message>
    <message>
        <source>Recall and view accuracy under occlusion (Fig. 6a and b)</source>
        <translation>Recall und Ansichtsgenauigkeit bei Verdeckung (Abb. 6a und b)</translation>
    </message>
    <message>
        <source>An attribute from the nearest training examples (Fig. 6c)</source>
        <translation>Ein Attribut aus den nächsten Trainingsbeispielen (Abb. 6c)</translation>
    </message>
    <message>
        <source>Cost against the number of views</source>
        <translation>Aufwand nach Anzahl der Ansichten</translation>
    </message>
    <message>
        <source>Trained on %1.</source>
        <translation>Trainiert auf %1.</translation>
    </message>
    <message>
        <source>Background from %1.</source>
        <translation>Hintergrund aus %1.</translation>
    </message>
    <message numerus="yes">
        <source>Tested on %n image(s) of %1, by the %2 protocol.</source>
        <translation>
            <numerusform>Getestet auf %n Bild aus %1, nach dem Protokoll %2.</numerusform>
            <numerusform>Getestet auf %n Bildern aus %1, nach dem Protokoll %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Settings: --preset %1</source>
        <translation>Einstellungen: --preset %1</translation>
    </message>
    <message>
        <source>No training image has a region without the class to use as an occluder. Add such images with --background.</source>
        <translation>Kein Trainingsbild hat einen Bereich ohne die Klasse, der als Verdeckung dienen kann. Fügen Sie solche Bilder mit --background hinzu.</translation>
    </message>
    <message>
        <source>An object counts as detected from a score of %1, where recall equals precision on the unmodified images.</source>
        <translation>Ein Objekt gilt ab einem Score von %1 als erkannt; dort sind Recall und Precision auf den unveränderten Bildern gleich.</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>With occluders pasted on objects not labelled as occluded</source>
        <translation>Mit künstlicher Verdeckung auf Objekten, die nicht als verdeckt gelabelt sind</translation>
    </message>
    <message>
        <source>occluded share of the box</source>
        <translation>verdeckter Anteil der Box</translation>
    </message>
    <message>
        <source>There is no such attribute, length or angle to estimate. Measure one between keypoints (--measure), or label a numeric column and name it with --estimate.</source>
        <translation>Es gibt kein solches Attribut, keine Länge und keinen Winkel zum Schätzen. Messen Sie zwischen Keypoints (--measure), oder labeln Sie eine numerische Spalte und geben Sie sie mit --estimate an.</translation>
    </message>
    <message>
        <source>No test object has the attribute &quot;%1&quot;. Label it there too.</source>
        <translation>Kein Testobjekt hat das Attribut „%1“. Labeln Sie es auch dort.</translation>
    </message>
    <message>
        <source>k = %1</source>
        <translation>k = %1</translation>
    </message>
    <message>
        <source>training mean</source>
        <translation>Trainingsmittelwert</translation>
    </message>
    <message>
        <source>training median</source>
        <translation>Trainingsmedian</translation>
    </message>
    <message>
        <source>%1 of %2 objects are detected.</source>
        <translation>%1 von %2 Objekten werden erkannt.</translation>
    </message>
    <message>
        <source>Error of %1 on all true positives</source>
        <translation>Fehler von %1 über alle richtig Positiven</translation>
    </message>
    <message>
        <source>method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Error of %1 by recall</source>
        <translation>Fehler von %1 nach Recall</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>mean absolute error</source>
        <translation>mittlerer absoluter Fehler</translation>
    </message>
    <message>
        <source>%1 of %2 examples are detected without their own votes. On average %3 of a support comes from the object&apos;s own view; %4 would be an even share.</source>
        <translation>%1 von %2 Beispielen werden ohne ihre eigenen Stimmen erkannt. Im Mittel stammen %3 eines Trägers aus der eigenen Ansicht des Objekts; %4 wären ein gleicher Anteil.</translation>
    </message>
    <message>
        <source>one-vs-background</source>
        <translation>einer gegen den Hintergrund</translation>
    </message>
    <message>
        <source>Score by the %1 protocol</source>
        <translation>Ergebnis nach dem Protokoll %1</translation>
    </message>
    <message>
        <source>examples per view, at most</source>
        <translation>Beispiele pro Ansicht, höchstens</translation>
    </message>
    <message>
        <source>examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>examples per view</source>
        <translation>Beispiele pro Ansicht</translation>
    </message>
    <message>
        <source>eq. 13, k = %1</source>
        <translation>Gl. 13, k = %1</translation>
    </message>
    <message>
        <source>share of the support</source>
        <translation>Anteil am Träger</translation>
    </message>
    <message>
        <source>Mean diagonal of the view confusion</source>
        <translation>Diagonalmittel der Konfusionsmatrix der Ansichten</translation>
    </message>
    <message>
        <source>all true positives</source>
        <translation>alle richtig Positiven</translation>
    </message>
    <message>
        <source>up to 43 % recall</source>
        <translation>bis 43 % Recall</translation>
    </message>
    <message>
        <source>%1 of %2 objects are detected. The gallery has %3 detections.</source>
        <translation>%1 von %2 Objekten werden erkannt. Die Galerie hat %3 Detektionen.</translation>
    </message>
    <message>
        <source>voting</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>NMS</source>
        <translation>NMS</translation>
    </message>
    <message>
        <source>houghlens SUBCOMMAND --help describes each. Exit status: 0 success, 1 failure, 2 invalid usage, 130 interrupted.</source>
        <translation>houghlens SUBCOMMAND --help beschreibt jeden. Exit-Status: 0 Erfolg, 1 Fehler, 2 ungültiger Aufruf, 130 unterbrochen.</translation>
    </message>
    <message>
        <source>A data set, a directory of images, an image or a model to open in the window</source>
        <translation>Ein Datensatz, ein Bildverzeichnis, ein Bild oder ein Modell zum Öffnen im Fenster</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a subcommand nor a file or directory.</source>
        <translation>„%1“ ist weder ein Unterbefehl noch eine Datei oder ein Verzeichnis.</translation>
    </message>
    <message>
        <source>There is no such file or directory. Check the path.</source>
        <translation>Diese Datei oder dieses Verzeichnis gibt es nicht. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>must be one of %1, not &quot;%2&quot;.</source>
        <translation>muss eines von %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>must be an integer from %1 to %2, not &quot;%3&quot;.</source>
        <translation>muss eine ganze Zahl von %1 bis %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>must be a number, not &quot;%1&quot;.</source>
        <translation>muss eine Zahl sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>Detection settings, stored with the model (the preset&apos;s unless given)</source>
        <translation>Detektionseinstellungen, mit dem Modell gespeichert (sonst die der Vorgabe)</translation>
    </message>
    <message>
        <source>%1, only for %2</source>
        <translation>%1, nur für %2</translation>
    </message>
    <message>
        <source>--%1 is not a setting of this preset. Pass --preset %2.</source>
        <translation>--%1 ist keine Einstellung dieser Vorgabe. Geben Sie --preset %2 an.</translation>
    </message>
    <message>
        <source>--%1 is not a detection setting of this model. It needs a model trained with --preset %2.</source>
        <translation>--%1 ist keine Detektionseinstellung dieses Modells. Dafür muss das Modell mit --preset %2 trainiert sein.</translation>
    </message>
    <message>
        <source>Write only detections that reach the threshold that training chose for their class</source>
        <translation>Nur Detektionen schreiben, die die im Training gewählte Schwelle ihrer Klasse erreichen</translation>
    </message>
    <message>
        <source>must be example numbers, such as 3,17, not &quot;%1&quot;.</source>
        <translation>muss aus Beispielnummern bestehen, etwa 3,17, nicht „%1“.</translation>
    </message>
    <message>
        <source>Give at least one of --add, --mute and --unmute.</source>
        <translation>Geben Sie mindestens eine der Optionen --add, --mute und --unmute an.</translation>
    </message>
    <message>
        <source>Example %1 is given to both --mute and --unmute.</source>
        <translation>Beispiel %1 steht sowohl bei --mute als auch bei --unmute.</translation>
    </message>
    <message>
        <source>Add, mute or unmute examples without training again</source>
        <translation>Beispiele ohne neues Training hinzufügen, stummschalten oder wieder aktivieren</translation>
    </message>
    <message>
        <source>Add the labels that the model lacks; the default split is train</source>
        <translation>Die Labels hinzufügen, die dem Modell fehlen; die Standard-Teilmenge ist train</translation>
    </message>
    <message>
        <source>Add only this class; repeat it for several. All classes unless given</source>
        <translation>Nur diese Klasse hinzufügen; für mehrere wiederholen. Ohne Angabe alle Klassen</translation>
    </message>
    <message>
        <source>Remove the votes of these examples. explain and audit --json give their numbers</source>
        <translation>Die Stimmen dieser Beispiele entfernen. explain und audit --json nennen ihre Nummern</translation>
    </message>
    <message>
        <source>Restore the votes of these examples</source>
        <translation>Die Stimmen dieser Beispiele wiederherstellen</translation>
    </message>
    <message>
        <source>Read DINOv2&apos;s config.json and model.safetensors from this directory, instead of downloading them</source>
        <translation>config.json und model.safetensors von DINOv2 aus diesem Verzeichnis lesen, statt sie herunterzuladen</translation>
    </message>
    <message>
        <source>Write only detections with at least this score. Otherwise all are written</source>
        <translation>Nur Detektionen mit mindestens diesem Score schreiben. Sonst werden alle geschrieben</translation>
    </message>
    <message>
        <source>Also score the images that the model was trained on</source>
        <translation>Auch die Bilder bewerten, mit denen das Modell trainiert wurde</translation>
    </message>
    <message>
        <source>The training images were not found, so nearest.png lacks their pictures. Give the training data with --data.</source>
        <translation>Die Trainingsbilder wurden nicht gefunden, daher fehlen sie in nearest.png. Geben Sie die Trainingsdaten mit --data an.</translation>
    </message>
    <message>
        <source>The training data, if it has moved relative to the model</source>
        <translation>Die Trainingsdaten, falls sie relativ zum Modell verschoben wurden</translation>
    </message>
    <message>
        <source>%1 has no project, so there is nothing to merge or to write.</source>
        <translation>%1 hat kein Projekt, daher gibt es nichts zusammenzuführen oder zu schreiben.</translation>
    </message>
    <message>
        <source>Changed on both sides: %1</source>
        <translation>Auf beiden Seiten geändert: %1</translation>
    </message>
    <message numerus="yes">
        <source>The project is merged with its source files. %n image(s) have edits that they lack.</source>
        <translation>
            <numerusform>Das Projekt ist mit seinen Quelldateien zusammengeführt. %n Bild hat Änderungen, die dort fehlen.</numerusform>
            <numerusform>Das Projekt ist mit seinen Quelldateien zusammengeführt. %n Bilder haben Änderungen, die dort fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge a project with its source label files, and write its edits back to them</source>
        <translation>Ein Projekt mit seinen Quelldateien zusammenführen und seine Änderungen dorthin zurückschreiben</translation>
    </message>
    <message>
        <source>A project, or its data set&apos;s directory or label file</source>
        <translation>Ein Projekt oder das Verzeichnis oder die Labeldatei seines Datensatzes</translation>
    </message>
    <message>
        <source>Whose labels an image gets if both sides changed it</source>
        <translation>Wessen Labels ein Bild erhält, wenn beide Seiten es geändert haben</translation>
    </message>
    <message>
        <source>Write the edits into the source label files, after a backup</source>
        <translation>Die Änderungen nach einer Sicherung in die Quelldateien schreiben</translation>
    </message>
    <message>
        <source>Remove the lock of a HoughLens that is no longer running on another computer</source>
        <translation>Die Sperre eines HoughLens entfernen, das auf einem anderen Computer nicht mehr läuft</translation>
    </message>
    <message>
        <source>Store a small picture of every example in the model, so that it can be explained without its data</source>
        <translation>Ein kleines Bild jedes Beispiels im Modell speichern, damit es sich ohne seine Daten erklären lässt</translation>
    </message>
    <message>
        <source>Using the edited labels of the project %1.</source>
        <translation>Die bearbeiteten Labels des Projekts %1 werden verwendet.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>%1: count</source>
        <translation>%1: Anzahl</translation>
    </message>
    <message>
        <source>%1: out of</source>
        <translation>%1: von insgesamt</translation>
    </message>
    <message>
        <source>vote density</source>
        <translation>Stimmendichte</translation>
    </message>
    <message>
        <source>detection, score %1</source>
        <translation>Detektion, Score %1</translation>
    </message>
    <message>
        <source>This is neither an image nor a label file in a known format (%1).</source>
        <translation>Dies ist weder ein Bild noch eine Labeldatei in einem bekannten Format (%1).</translation>
    </message>
    <message>
        <source>The frame</source>
        <translation>Der Frame</translation>
    </message>
    <message>
        <source>The score</source>
        <translation>Der Score</translation>
    </message>
    <message>
        <source>This is not a list of detections. Give COCO results, such as detect writes, or MOT results.</source>
        <translation>Dies ist keine Liste von Detektionen. Geben Sie COCO-Ergebnisse an, wie detect sie schreibt, oder MOT-Ergebnisse.</translation>
    </message>
    <message>
        <source>Detection %1 needs a bbox of four numbers, a score, and a file_name or image_id.</source>
        <translation>Detektion %1 braucht eine bbox aus vier Zahlen, einen score sowie file_name oder image_id.</translation>
    </message>
    <message>
        <source>At %1 x %2 pixels the image is above the limit of %3 megapixels or %4 pixels a side. Reduce it.</source>
        <translation>Mit %1 x %2 Pixeln überschreitet das Bild die Grenze von %3 Megapixeln oder %4 Pixeln pro Seite. Verkleinern Sie es.</translation>
    </message>
    <message>
        <source>It cannot be read as an image (%1). Replace it or save it again as JPEG or PNG.</source>
        <translation>Die Datei ist nicht als Bild lesbar (%1). Ersetzen Sie sie, oder speichern Sie sie erneut als JPEG oder PNG.</translation>
    </message>
    <message>
        <source>No column is headed %1. The header must have filename, class, xmin, ymin, xmax and ymax.</source>
        <translation>Keine Spalte heißt %1. Die Kopfzeile muss filename, class, xmin, ymin, xmax und ymax enthalten.</translation>
    </message>
    <message>
        <source>More than one column could be %1. Rename or remove the others.</source>
        <translation>Für %1 kommen mehrere Spalten infrage. Benennen Sie die übrigen um, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>This row has a box but no file name. Write the name in every row.</source>
        <translation>Diese Zeile hat eine Box, aber keinen Dateinamen. Tragen Sie den Namen in jeder Zeile ein.</translation>
    </message>
    <message>
        <source>The row has more values than the header. Put quotes around values that hold the separator.</source>
        <translation>Die Zeile hat mehr Werte als die Kopfzeile. Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>These labels could belong to any of %1. Rename the images that are not meant.</source>
        <translation>Diese Labels könnten zu jedem dieser Bilder gehören: %1. Benennen Sie die nicht gemeinten Bilder um.</translation>
    </message>
    <message>
        <source>The row has %1 columns instead of 15. Correct it.</source>
        <translation>Die Zeile hat %1 Spalten statt 15. Korrigieren Sie sie.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, where the comma could mark decimals or thousands. Write it with a decimal point, or without the comma.</source>
        <translation>%1 ist „%2“; das Komma könnte Dezimalstellen oder Tausender abtrennen. Schreiben Sie die Zahl mit Dezimalpunkt oder ohne Komma.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which is not a number. Correct it.</source>
        <translation>%1 ist „%2“ und damit keine Zahl. Korrigieren Sie den Wert.</translation>
    </message>
    <message>
        <source>The occlusion &quot;%1&quot; is unclear and stays unset. Write a percentage such as 20%, or &gt;50, partly or largely.</source>
        <translation>Die Verdeckung „%1“ ist unklar und wird nicht gesetzt. Schreiben Sie einen Prozentwert wie 20% oder aber &gt;50, partly oder largely.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>The row</source>
        <translation>Die Zeile</translation>
    </message>
    <message>
        <source>The column</source>
        <translation>Die Spalte</translation>
    </message>
    <message>
        <source>The width</source>
        <translation>Die Breite</translation>
    </message>
    <message>
        <source>elements are nested deeper than the limit of %1</source>
        <translation>Elemente sind tiefer als die erlaubten %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>labelled %1, looks like %2</source>
        <translation>als %1 gelabelt, sieht aus wie %2</translation>
    </message>
    <message>
        <source>a detection without a label</source>
        <translation>eine Detektion ohne Label</translation>
    </message>
    <message>
        <source>Support intersection</source>
        <translation>Schnittmenge der Träger</translation>
    </message>
    <message>
        <source>%1 of its support is in the right one</source>
        <translation>%1 ihres Trägers liegen in der rechten</translation>
    </message>
    <message>
        <source>%1 of its support is in the left one</source>
        <translation>%1 ihres Trägers liegen in der linken</translation>
    </message>
    <message>
        <source>rendering scene</source>
        <translation>Rendern von Szene</translation>
    </message>
    <message>
        <source>There are no keypoints to measure between. Use labels that have some, such as TUD&apos;s .al files.</source>
        <translation>Es gibt keine Keypoints, zwischen denen sich messen ließe. Verwenden Sie Labels mit Keypoints, etwa die .al-Dateien von TUD.</translation>
    </message>
    <message>
        <source>No object has both keypoints %1 and %2. Choose from: %3.</source>
        <translation>Kein Objekt hat die beiden Keypoints %1 und %2. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>No object has the attribute &quot;%1&quot;. Label it, for example in a CSV column of that name.</source>
        <translation>Kein Objekt hat das Attribut „%1“. Labeln Sie es, zum Beispiel in einer CSV-Spalte dieses Namens.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>occlusion levels</source>
        <translation>Verdeckungsgrade</translation>
    </message>
    <message>
        <source>difficult or truncated flags (the boxes stay)</source>
        <translation>Markierungen als schwierig oder abgeschnitten (die Boxen bleiben)</translation>
    </message>
    <message>
        <source>objects&apos; numeric attributes</source>
        <translation>numerische Attribute von Objekten</translation>
    </message>
    <message>
        <source>objects&apos; keypoints</source>
        <translation>Keypoints von Objekten</translation>
    </message>
    <message>
        <source>marks that a box&apos;s size is nominal</source>
        <translation>Markierungen, dass die Größe einer Box nur nominell ist</translation>
    </message>
    <message>
        <source>ignore regions</source>
        <translation>Ignorierbereiche</translation>
    </message>
    <message>
        <source>hard negatives</source>
        <translation>schwierige Negative</translation>
    </message>
    <message>
        <source>images&apos; splits</source>
        <translation>Zuordnungen von Bildern zu Teilmengen</translation>
    </message>
    <message>
        <source>unreviewed images without boxes</source>
        <translation>ungesichtete Bilder ohne Boxen</translation>
    </message>
    <message>
        <source>marks that an image with boxes is unreviewed</source>
        <translation>Markierungen, dass ein Bild mit Boxen ungesichtet ist</translation>
    </message>
    <message>
        <source>objects and images with fields of the source format</source>
        <translation>Objekte und Bilder mit Feldern des Quellformats</translation>
    </message>
    <message>
        <source>This is already there, and an export never replaces labels or images. Choose a new name, or delete it first.</source>
        <translation>Das Ziel existiert bereits, und ein Export überschreibt nie Labels oder Bilder. Wählen Sie einen neuen Namen, oder löschen Sie es zuerst.</translation>
    </message>
    <message>
        <source>There are no labels to export. Draw boxes, or mark images as reviewed.</source>
        <translation>Es gibt keine Labels zu exportieren. Zeichnen Sie Boxen, oder markieren Sie Bilder als gesichtet.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n image(s) to %1.</source>
        <translation>
            <numerusform>in %n Bild nach %1 geschrieben.</numerusform>
            <numerusform>in %n Bildern nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: &quot;%2&quot; on %n example(s)</source>
        <translation>
            <numerusform>%1: „%2“ auf %n Beispiel</numerusform>
            <numerusform>%1: „%2“ auf %n Beispielen</numerusform>
        </translation>
    </message>
    <message>
        <source>too few votes</source>
        <translation>zu wenige Stimmen</translation>
    </message>
    <message>
        <source>Its votes reach a density of only %1, for a score of %2. Train on more objects that look like it.</source>
        <translation>Seine Stimmen erreichen nur eine Dichte von %1 und damit einen Score von %2. Trainieren Sie mit mehr Objekten, die ihm ähneln.</translation>
    </message>
    <message>
        <source>The votes have no maximum on it. Train on more objects that look like it.</source>
        <translation>Die Stimmen haben darauf kein Maximum. Trainieren Sie mit mehr Objekten, die ihm ähneln.</translation>
    </message>
    <message>
        <source>%1 %2 of %3</source>
        <translation>%1 %2 von %3</translation>
    </message>
    <message>
        <source>%1, %2 s left</source>
        <translation>%1, noch %2 s</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>Duplikat</translation>
    </message>
    <message>
        <source>background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>ohne Angabe</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>partly</source>
        <translation>teilweise</translation>
    </message>
    <message>
        <source>largely</source>
        <translation>großteils</translation>
    </message>
    <message>
        <source>occluded</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>%1: mean diagonal %2</source>
        <translation>%1: Diagonalmittel %2</translation>
    </message>
    <message>
        <source>labelled view</source>
        <translation>gelabelte Ansicht</translation>
    </message>
    <message>
        <source>estimated view</source>
        <translation>geschätzte Ansicht</translation>
    </message>
    <message>
        <source>Sharing of votes (leave-one-out)</source>
        <translation>Geteilte Stimmen (Leave-one-out)</translation>
    </message>
    <message>
        <source>detected view</source>
        <translation>erkannte Ansicht</translation>
    </message>
    <message>
        <source>voting view</source>
        <translation>abstimmende Ansicht</translation>
    </message>
    <message>
        <source>view accuracy</source>
        <translation>Ansichtsgenauigkeit</translation>
    </message>
    <message>
        <source>By labelled occlusion</source>
        <translation>Nach gelabelter Verdeckung</translation>
    </message>
    <message>
        <source>occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>No object has an occlusion level. Label it in an occlusion column in CSV, or use KITTI&apos;s or MOT&apos;s labels.</source>
        <translation>Kein Objekt hat einen Verdeckungsgrad. Labeln Sie ihn in einer CSV-Spalte occlusion, oder verwenden Sie die Labels von KITTI oder MOT.</translation>
    </message>
    <message>
        <source>Evaluation of %1 on %2</source>
        <translation>Bewertung von %1 auf %2</translation>
    </message>
    <message>
        <source>At a score of %1 or more</source>
        <translation>Ab einem Score von %1</translation>
    </message>
    <message>
        <source>result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>%1 (split %2)</source>
        <translation>%1 (Teilmenge %2)</translation>
    </message>
    <message>
        <source>The labels are for %1 x %2 pixels, the image turned on its side. They were probably drawn without its EXIF rotation; check the boxes.</source>
        <translation>Die Labels gelten für %1 x %2 Pixel, also für das auf die Seite gedrehte Bild. Sie wurden vermutlich ohne seine EXIF-Drehung gezeichnet; prüfen Sie die Boxen.</translation>
    </message>
    <message>
        <source>The labels are for %1 x %2 pixels, which is not the image&apos;s size. Check the boxes.</source>
        <translation>Die Labels gelten für %1 x %2 Pixel, was nicht der Bildgröße entspricht. Prüfen Sie die Boxen.</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) lie wholly outside the image. Correct them.</source>
        <translation>
            <numerusform>%n Box liegt ganz außerhalb des Bildes. Korrigieren Sie sie.</numerusform>
            <numerusform>%n Boxen liegen ganz außerhalb des Bildes. Korrigieren Sie sie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trained &quot;%2&quot; on %n example(s) in %1 s.</source>
        <translation>
            <numerusform>„%2“ auf %n Beispiel in %1 s trainiert.</numerusform>
            <numerusform>„%2“ auf %n Beispielen in %1 s trainiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The demo would replace this file. Choose an empty directory.</source>
        <translation>Die Demo würde diese Datei ersetzen. Wählen Sie ein leeres Verzeichnis.</translation>
    </message>
    <message>
        <source>There is no such directory of images. Check the path.</source>
        <translation>Dieses Bildverzeichnis gibt es nicht. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>No images were found. Give a directory that holds images, or labels that name some.</source>
        <translation>Keine Bilder gefunden. Geben Sie ein Verzeichnis mit Bildern an oder Labels, die Bilder nennen.</translation>
    </message>
    <message>
        <source>There is no such file or directory. Check the path.</source>
        <translation>Diese Datei oder dieses Verzeichnis gibt es nicht. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>The coordinates are fractions of an unknown image size, so the labels are skipped.</source>
        <translation>Die Koordinaten sind Anteile einer unbekannten Bildgröße, daher werden die Labels übersprungen.</translation>
    </message>
    <message>
        <source>The labels are for %1 x %2 pixels, and were scaled to the image&apos;s %3 x %4.</source>
        <translation>Die Labels gelten für %1 x %2 Pixel und wurden auf die Bildgröße %3 x %4 skaliert.</translation>
    </message>
    <message>
        <source>The labels are for %1 x %2 pixels, but the image has %3 x %4 after EXIF rotation, so they are skipped. Correct the size or the boxes in the label file.</source>
        <translation>Die Labels gelten für %1 x %2 Pixel, das Bild hat nach der EXIF-Drehung aber %3 x %4, daher werden sie übersprungen. Korrigieren Sie Größe oder Boxen in der Labeldatei.</translation>
    </message>
    <message>
        <source>Annotation %1 has an unknown category_id, so it is skipped.</source>
        <translation>Annotation %1 hat eine unbekannte category_id und wird übersprungen.</translation>
    </message>
    <message>
        <source>Annotation %1 has no bbox of four numbers, so it is skipped.</source>
        <translation>Annotation %1 hat keine bbox aus vier Zahlen und wird übersprungen.</translation>
    </message>
    <message>
        <source>Annotation %1 has an unknown image_id, so it is skipped.</source>
        <translation>Annotation %1 hat eine unbekannte image_id und wird übersprungen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an image nor a box, so the row is skipped.</source>
        <translation>„%1“ ist weder ein Bild noch eine Box, daher wird die Zeile übersprungen.</translation>
    </message>
    <message>
        <source>There is no class column, so all boxes have one class. If &quot;%1&quot; holds the classes, rename it to class.</source>
        <translation>Es gibt keine Klassenspalte, daher haben alle Boxen eine Klasse. Falls „%1“ die Klassen enthält, benennen Sie die Spalte in class um.</translation>
    </message>
    <message>
        <source>The image %1 was not found. Put it beside its labels, or specify the image directory.</source>
        <translation>Das Bild %1 wurde nicht gefunden. Legen Sie es neben seine Labels oder geben Sie das Bildverzeichnis an.</translation>
    </message>
    <message>
        <source>The object has no class, so it is skipped.</source>
        <translation>Das Objekt hat keine Klasse und wird übersprungen.</translation>
    </message>
    <message>
        <source>The box has no area, so it is skipped.</source>
        <translation>Die Box hat keine Fläche und wird übersprungen.</translation>
    </message>
    <message>
        <source>The line does not start with a frame number, so it is skipped.</source>
        <translation>Die Zeile beginnt nicht mit einer Frame-Nummer und wird übersprungen.</translation>
    </message>
    <message>
        <source>The line does not start with an image&apos;s name in quotes, so it is skipped.</source>
        <translation>Die Zeile beginnt nicht mit einem Bildnamen in Anführungszeichen und wird übersprungen.</translation>
    </message>
    <message>
        <source>The line does not start with an image&apos;s number and a colon, so it is skipped.</source>
        <translation>Die Zeile beginnt nicht mit einer Bildnummer und einem Doppelpunkt und wird übersprungen.</translation>
    </message>
    <message>
        <source>Another file already labels %1, so this one is skipped.</source>
        <translation>Eine andere Datei enthält bereits Labels für %1, daher wird diese übersprungen.</translation>
    </message>
    <message>
        <source>the text is not UTF-8</source>
        <translation>der Text ist nicht UTF-8</translation>
    </message>
    <message>
        <source>entity declarations are not supported</source>
        <translation>Entitätsdeklarationen werden nicht unterstützt</translation>
    </message>
    <message>
        <source>there is more than one root element</source>
        <translation>es gibt mehr als ein Wurzelelement</translation>
    </message>
    <message numerus="yes">
        <source>%n label file(s), such as this one, are skipped: no split lists their images.</source>
        <translation>
            <numerusform>%n Labeldatei, nämlich diese, wird übersprungen: Keine Teilmenge nennt ihre Bilder.</numerusform>
            <numerusform>%n Labeldateien wie diese werden übersprungen: Keine Teilmenge nennt ihre Bilder.</numerusform>
        </translation>
    </message>
    <message>
        <source>The image is truncated. Copy or download it again.</source>
        <translation>Das Bild ist abgeschnitten. Kopieren oder laden Sie es erneut.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Correct the file or write it again.</source>
        <translation>Dies ist kein gültiges JSON (%1). Korrigieren Sie die Datei oder schreiben Sie sie neu.</translation>
    </message>
    <message>
        <source>The image %1 is missing. Specify the directory that holds it.</source>
        <translation>Das Bild %1 fehlt. Geben Sie das Verzeichnis an, in dem es liegt.</translation>
    </message>
    <message>
        <source>parts of boxes outside their image</source>
        <translation>Teile von Boxen außerhalb ihres Bildes</translation>
    </message>
    <message>
        <source>fractions of a pixel in boxes</source>
        <translation>Bruchteile von Pixeln in Boxen</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Check the directory&apos;s permissions and free space.</source>
        <translation>%1 kann nicht geschrieben werden (%2). Prüfen Sie Rechte und freien Speicher des Verzeichnisses.</translation>
    </message>
    <message>
        <source>This directory cannot be made. Check the path and its permissions.</source>
        <translation>Dieses Verzeichnis kann nicht angelegt werden. Prüfen Sie den Pfad und seine Rechte.</translation>
    </message>
    <message>
        <source>labels of partly labelled images (not reviewed, or with ignore regions)</source>
        <translation>Labels teilweise gelabelter Bilder (ungesichtet oder mit ignorierten Bereichen)</translation>
    </message>
    <message>
        <source>(%1 of %2)</source>
        <translation>(%1 von %2)</translation>
    </message>
    <message>
        <source>probably correct</source>
        <translation>wahrscheinlich richtig</translation>
    </message>
    <message>
        <source>no object is detected here</source>
        <translation>hier wird kein Objekt erkannt</translation>
    </message>
    <message>
        <source>The most likely label errors</source>
        <translation>Die wahrscheinlichsten Labelfehler</translation>
    </message>
    <message>
        <source>Confident detections without a label</source>
        <translation>Sichere Detektionen ohne Label</translation>
    </message>
    <message>
        <source>The examples that most favour false positives</source>
        <translation>Die Beispiele, die falsch Positive am meisten begünstigen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>%1, of which %2 unreviewed</source>
        <translation>%1, davon %2 ungesichtet</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>%1, of which %2 difficult</source>
        <translation>%1, davon %2 schwierig</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Teilmengen</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Give a data set with boxes in one of these formats: %1.</source>
        <translation>Geben Sie einen Datensatz mit Boxen in einem dieser Formate an: %1.</translation>
    </message>
    <message>
        <source>Draw boxes around some objects first.</source>
        <translation>Zeichnen Sie zuerst Boxen um einige Objekte.</translation>
    </message>
    <message>
        <source>Or choose a format with --format.</source>
        <translation>Oder wählen Sie ein Format mit --format.</translation>
    </message>
    <message>
        <source>Give its directory with --images.</source>
        <translation>Geben Sie sein Verzeichnis mit --images an.</translation>
    </message>
    <message>
        <source>Choose its directory with Relink Images.</source>
        <translation>Wählen Sie sein Verzeichnis mit „Bilder neu verknüpfen“.</translation>
    </message>
    <message>
        <source>Choose one with --class.</source>
        <translation>Wählen Sie eine mit --class.</translation>
    </message>
    <message>
        <source>Choose one of them.</source>
        <translation>Wählen Sie eine davon.</translation>
    </message>
    <message>
        <source>Label some, or choose another --split or --class.</source>
        <translation>Labeln Sie einige oder wählen Sie mit --split oder --class etwas anderes.</translation>
    </message>
    <message>
        <source>Draw boxes of this class in the training images.</source>
        <translation>Zeichnen Sie Boxen dieser Klasse in den Trainingsbildern.</translation>
    </message>
    <message>
        <source>Add images without the class with --background.</source>
        <translation>Fügen Sie mit --background Bilder ohne die Klasse hinzu.</translation>
    </message>
    <message>
        <source>Mark more images as reviewed, or choose a directory of background images in the training options.</source>
        <translation>Markieren Sie mehr Bilder als gesichtet oder wählen Sie in den Trainingsoptionen ein Verzeichnis mit Hintergrundbildern.</translation>
    </message>
    <message>
        <source>Label their views (a view column in CSV, pose in VOC) or bin an angle with --views, and train again.</source>
        <translation>Labeln Sie ihre Ansichten (Spalte view in CSV, pose in VOC) oder teilen Sie einen Winkel mit --views ein, und trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>Label their views and train again.</source>
        <translation>Labeln Sie ihre Ansichten und trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>Label angles as the attribute azimuth, and bin them with --views.</source>
        <translation>Labeln Sie Winkel als Attribut azimuth und teilen Sie sie mit --views ein.</translation>
    </message>
    <message>
        <source>Use fewer view names.</source>
        <translation>Verwenden Sie weniger Namen für Ansichten.</translation>
    </message>
    <message>
        <source>Choose another --split or --class.</source>
        <translation>Wählen Sie mit --split oder --class etwas anderes.</translation>
    </message>
    <message>
        <source>Choose another split, or label images and mark them as reviewed.</source>
        <translation>Wählen Sie eine andere Teilmenge, oder labeln Sie Bilder und markieren Sie sie als gesichtet.</translation>
    </message>
    <message>
        <source>Give the data and --split that detect was given.</source>
        <translation>Geben Sie dieselben Daten und dasselbe --split an wie bei detect.</translation>
    </message>
    <message>
        <source>Choose the split that they were made for.</source>
        <translation>Wählen Sie die Teilmenge, für die sie erstellt wurden.</translation>
    </message>
    <message>
        <source>Out of memory. Use fewer examples or smaller images.</source>
        <translation>Der Speicher reicht nicht. Verwenden Sie weniger Beispiele oder kleinere Bilder.</translation>
    </message>
    <message>
        <source>The class confusion matrix is shown for at most %1 classes.</source>
        <translation>Die Konfusionsmatrix wird für höchstens %1 Klassen gezeigt.</translation>
    </message>
    <message>
        <source>The view confusion of all true positives has a mean diagonal of %1.</source>
        <translation>Die Ansichtsverwechslung aller richtig Positiven hat eine mittlere Diagonale von %1.</translation>
    </message>
    <message>
        <source>Views of all true positives</source>
        <translation>Ansichten aller richtig Positiven</translation>
    </message>
    <message>
        <source>Attribute errors of all true positives</source>
        <translation>Attributfehler aller richtig Positiven</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n Klasse</numerusform>
            <numerusform>%n Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 by the %3 protocol. Objects: %5 in %6 images. True positives: %4. False positives: %7.</source>
        <translation>%1: %2 nach dem Protokoll %3. Objekte: %5 in %6 Bildern. Richtig positiv: %4. Falsch positiv: %7.</translation>
    </message>
    <message>
        <source>At the threshold of each class</source>
        <translation>An der Schwelle jeder Klasse</translation>
    </message>
    <message>
        <source>%1: score %2, from %3 votes of %4 training examples. The nearest:</source>
        <translation>%1: Score %2, aus %3 Stimmen von %4 Trainingsbeispielen. Die nächsten:</translation>
    </message>
    <message>
        <source>outside the scale range</source>
        <translation>außerhalb des Skalenbereichs</translation>
    </message>
    <message>
        <source>beyond the proposal limit</source>
        <translation>jenseits der Vorschlagsgrenze</translation>
    </message>
    <message>
        <source>rejected by the second stage</source>
        <translation>von der zweiten Stufe verworfen</translation>
    </message>
    <message>
        <source>suppressed by NMS</source>
        <translation>durch NMS unterdrückt</translation>
    </message>
    <message>
        <source>localization error</source>
        <translation>Lokalisierungsfehler</translation>
    </message>
    <message>
        <source>It is %1 px high, and the searched scales cover %2 to %3 px.</source>
        <translation>Es ist %1 px hoch, und die durchsuchten Skalen reichen von %2 bis %3 px.</translation>
    </message>
    <message>
        <source>The detection setting &quot;%1&quot; sets the lower bound.</source>
        <translation>Die Detektionseinstellung „%1“ legt die Untergrenze fest.</translation>
    </message>
    <message>
        <source>Its votes reach a density of %1, and the weakest proposal had %2. It would have scored %3.</source>
        <translation>Seine Stimmen erreichen eine Dichte von %1, der schwächste Vorschlag hatte %2. Sein Score wäre %3 gewesen.</translation>
    </message>
    <message>
        <source>Raise the detection setting &quot;%1&quot;.</source>
        <translation>Erhöhen Sie die Detektionseinstellung „%1“.</translation>
    </message>
    <message>
        <source>The votes proposed it, and the second stage lowered its score to %1. The layer &quot;%2&quot; shows the evidence against it.</source>
        <translation>Die Stimmen schlugen es vor, und die zweite Stufe senkte seinen Score auf %1. Die Ebene „%2“ zeigt, was dagegen spricht.</translation>
    </message>
    <message>
        <source>Its proposal scored %1, and NMS removed it in favour of detection %2, which scores %3.</source>
        <translation>Sein Vorschlag hatte den Score %1, und NMS entfernte ihn zugunsten der Detektion %2 mit dem Score %3.</translation>
    </message>
    <message>
        <source>Detection %1 overlaps it with an IoU of only %2. A true positive needs 0.5.</source>
        <translation>Detektion %1 überlappt es nur mit einer IoU von %2. Richtig positiv ist sie ab 0,5.</translation>
    </message>
    <message>
        <source>This directory contains tables or figures that a report could overwrite. Choose a new directory.</source>
        <translation>Dieses Verzeichnis enthält Tabellen oder Abbildungen, die ein Bericht überschreiben könnte. Wählen Sie ein neues Verzeichnis.</translation>
    </message>
    <message>
        <source>recall at equal error</source>
        <translation>Recall bei gleicher Fehlerrate</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>true positive</source>
        <translation>richtig positiv</translation>
    </message>
    <message>
        <source>wrong class</source>
        <translation>falsche Klasse</translation>
    </message>
    <message>
        <source>false negative</source>
        <translation>falsch negativ</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>%1 im Mittel</translation>
    </message>
    <message>
        <source>Precision and recall for %1 (%2 protocol)</source>
        <translation>Precision und Recall für %1 (Protokoll %2)</translation>
    </message>
    <message>
        <source>all classes</source>
        <translation>alle Klassen</translation>
    </message>
    <message>
        <source>the %1 largest classes</source>
        <translation>die %1 größten Klassen</translation>
    </message>
    <message>
        <source>Class confusion</source>
        <translation>Klassenverwechslung</translation>
    </message>
    <message>
        <source>ground truth</source>
        <translation>Ground Truth</translation>
    </message>
    <message>
        <source>detected class</source>
        <translation>erkannte Klasse</translation>
    </message>
    <message>
        <source>Results by class</source>
        <translation>Ergebnisse nach Klasse</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>count error</source>
        <translation>Zählfehler</translation>
    </message>
    <message>
        <source>count bias</source>
        <translation>Zählverzerrung</translation>
    </message>
    <message>
        <source>Detections and false negatives</source>
        <translation>Detektionen und falsch Negative</translation>
    </message>
    <message>
        <source>No true positive has both a labelled and an estimated view. Label views in the training and the test data: a view column in CSV, or pose in VOC.</source>
        <translation>Kein richtig Positives hat sowohl eine gelabelte als auch eine geschätzte Ansicht. Labeln Sie Ansichten in Trainings- und Testdaten: Spalte view in CSV oder pose in VOC.</translation>
    </message>
    <message>
        <source>%1 of %2 objects of &quot;%3&quot; were detected.</source>
        <translation>%1 von %2 Objekten der Klasse „%3“ wurden erkannt.</translation>
    </message>
    <message numerus="yes">
        <source>Trained %2 classes on %n example(s) in %1 s: %3.</source>
        <translation>
            <numerusform>%2 Klassen mit %n Beispiel in %1 s trainiert: %3.</numerusform>
            <numerusform>%2 Klassen mit %n Beispielen in %1 s trainiert: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n unreadable image(s).</source>
        <translation>
            <numerusform>%n unlesbares Bild übersprungen.</numerusform>
            <numerusform>%n unlesbare Bilder übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n listed image(s) have no label file and are excluded from the split.</source>
        <translation>
            <numerusform>%n aufgeführtes Bild hat keine Labeldatei und wird aus der Teilmenge ausgeschlossen.</numerusform>
            <numerusform>%n aufgeführte Bilder haben keine Labeldatei und werden aus der Teilmenge ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a directory with the backbone&apos;s config.json and model.safetensors with --backbone, or train with --preset forest, which needs no download.</source>
        <translation>Geben Sie mit --backbone ein Verzeichnis mit config.json und model.safetensors des Backbones an, oder trainieren Sie mit --preset forest, das keinen Download braucht.</translation>
    </message>
    <message>
        <source>Choose a directory with the backbone in the File menu, or train with the preset forest, which needs no download.</source>
        <translation>Wählen Sie im Menü Datei ein Verzeichnis mit dem Backbone, oder trainieren Sie mit der Vorgabe forest, die keinen Download braucht.</translation>
    </message>
    <message>
        <source>Run train again, or use a model of --preset default.</source>
        <translation>Führen Sie train erneut aus, oder verwenden Sie ein Modell von --preset default.</translation>
    </message>
    <message>
        <source>Press Train.</source>
        <translation>Drücken Sie Trainieren.</translation>
    </message>
    <message>
        <source>against: %1</source>
        <translation>dagegen: %1</translation>
    </message>
    <message>
        <source>Against it, with the share of its patches that each took:</source>
        <translation>Dagegen, jeweils mit dem Anteil der übernommenen Patches:</translation>
    </message>
    <message>
        <source>Detection %1 finds it as %2, with a score of %3. Its own class scores %4.</source>
        <translation>Detektion %1 findet es als %2, mit einem Score von %3. Seine eigene Klasse erreicht %4.</translation>
    </message>
    <message>
        <source>Cross-validated AP at an IoU of 0.5</source>
        <translation>Kreuzvalidierte AP bei einer IoU von 0.5</translation>
    </message>
    <message>
        <source>held-out objects</source>
        <translation>zurückgehaltene Objekte</translation>
    </message>
    <message>
        <source>A class needs examples in at least two images to be cross-validated.</source>
        <translation>Für die Kreuzvalidierung braucht eine Klasse Beispiele in mindestens zwei Bildern.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n example(s).</source>
        <translation>
            <numerusform>%n Beispiel hinzugefügt.</numerusform>
            <numerusform>%n Beispiele hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>New classes: %1. Training again detects them better.</source>
        <translation>Neue Klassen: %1. Nach einem neuen Training werden sie besser erkannt.</translation>
    </message>
    <message numerus="yes">
        <source>Muted %n example(s) with an outdated box or class.</source>
        <translation>
            <numerusform>%n Beispiel mit veralteter Box oder Klasse stummgeschaltet.</numerusform>
            <numerusform>%n Beispiele mit veralteter Box oder Klasse stummgeschaltet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has %n example(s), %1 of them muted.</source>
        <translation>
            <numerusform>Das Modell hat %n Beispiel, davon %1 stummgeschaltet.</numerusform>
            <numerusform>Das Modell hat %n Beispiele, davon %1 stummgeschaltet.</numerusform>
        </translation>
    </message>
    <message>
        <source>the object is detected beside it</source>
        <translation>das Objekt wird daneben erkannt</translation>
    </message>
    <message>
        <source>Choose a side with houghlens sync --prefer.</source>
        <translation>Wählen Sie eine Seite mit houghlens sync --prefer.</translation>
    </message>
    <message>
        <source>Choose a side with Resolve Conflicts in the Data menu.</source>
        <translation>Wählen Sie eine Seite mit „Konflikte lösen“ im Menü Daten.</translation>
    </message>
    <message>
        <source>If it is no longer running, pass --take-over.</source>
        <translation>Falls es nicht mehr läuft, geben Sie --take-over an.</translation>
    </message>
    <message>
        <source>If it is no longer running, choose Take Over the Project in the Data menu.</source>
        <translation>Falls es nicht mehr läuft, wählen Sie „Projekt übernehmen“ im Menü Daten.</translation>
    </message>
    <message>
        <source>Or score other images, or pass --include-training-images.</source>
        <translation>Oder bewerten Sie andere Bilder, oder geben Sie --include-training-images an.</translation>
    </message>
    <message>
        <source>Or make a split in the Data menu, or choose Include training images.</source>
        <translation>Oder bilden Sie im Menü Daten Teilmengen, oder wählen Sie „Trainingsbilder einbeziehen“.</translation>
    </message>
    <message>
        <source>No label file was changed.</source>
        <translation>Keine Labeldatei wurde geändert.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote the labels of %n image(s). The previous files are in %1.</source>
        <translation>
            <numerusform>Die Labels von %n Bild wurden geschrieben. Die vorherigen Dateien liegen in %1.</numerusform>
            <numerusform>Die Labels von %n Bildern wurden geschrieben. Die vorherigen Dateien liegen in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the project holds: %1.</source>
        <translation>Nur das Projekt enthält: %1.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>The name must end in one of: %1.</source>
        <translation>Der Name muss eine dieser Endungen haben: %1.</translation>
    </message>
    <message>
        <source>This directory already contains frames. Choose another, or delete them first.</source>
        <translation>Dieses Verzeichnis enthält bereits Frames. Wählen Sie ein anderes oder löschen Sie sie zuerst.</translation>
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
        <translation>FN: %1</translation>
    </message>
    <message>
        <source>ignored</source>
        <translation>ignoriert</translation>
    </message>
    <message>
        <source>difficult</source>
        <translation>schwierig</translation>
    </message>
    <message>
        <source>true positive</source>
        <translation>richtig positiv</translation>
    </message>
    <message>
        <source>false positive</source>
        <translation>falsch positiv</translation>
    </message>
    <message>
        <source>%1 ✗ (labelled %2)</source>
        <translation>%1 ✗ (gelabelt: %2)</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Verifier</source>
        <translation>Prüfer</translation>
    </message>
    <message>
        <source>The training examples explain only the proposal. The verifier, a small network, decides most of the score.</source>
        <translation>Die Trainingsbeispiele erklären nur den Vorschlag. Der Prüfer, ein kleines Netz, bestimmt den größten Teil des Scores.</translation>
    </message>
    <message>
        <source>The settings of the paper</source>
        <translation>Die Einstellungen des Artikels</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed and data give the same model file.</source>
        <translation>Derselbe Startwert und dieselben Daten ergeben dieselbe Modelldatei.</translation>
    </message>
    <message>
        <source>Object size</source>
        <translation>Objektgröße</translation>
    </message>
    <message>
        <source>Examples are scaled so that a typical one has the area of a square this many pixels wide; 0 derives it from the boxes. A larger size keeps more detail and misses small objects.</source>
        <translation>Beispiele werden so skaliert, dass ein typisches die Fläche eines Quadrats dieser Pixelbreite hat; 0 leitet sie aus den Boxen ab. Ein größerer Wert erhält mehr Details und verfehlt kleine Objekte.</translation>
    </message>
    <message>
        <source>Patches per example</source>
        <translation>Patches pro Beispiel</translation>
    </message>
    <message>
        <source>Patches sampled from each example. Each takes 2 kB while training.</source>
        <translation>Patches, die jedem Beispiel entnommen werden. Jeder belegt beim Training 2 kB.</translation>
    </message>
    <message>
        <source>Background patches</source>
        <translation>Hintergrund-Patches</translation>
    </message>
    <message>
        <source>Background patches sampled for each class.</source>
        <translation>Für jede Klasse gezogene Hintergrund-Patches.</translation>
    </message>
    <message>
        <source>Horizontal flip</source>
        <translation>Horizontale Spiegelung</translation>
    </message>
    <message>
        <source>Also train on the horizontally flipped examples. Turn it off for objects, such as letters, that become something else when flipped.</source>
        <translation>Auch mit den horizontal gespiegelten Beispielen trainieren. Schalten Sie dies für Objekte wie Buchstaben aus, die gespiegelt etwas anderes sind.</translation>
    </message>
    <message>
        <source>Hard negative mining rounds</source>
        <translation>Runden der Suche nach schweren Negativen</translation>
    </message>
    <message>
        <source>Rounds in which patches of the strongest false positives are added to the background.</source>
        <translation>Runden, in denen Patches der stärksten falsch Positiven zum Hintergrund hinzukommen.</translation>
    </message>
    <message>
        <source>Verifier training windows</source>
        <translation>Trainingsfenster des Prüfers</translation>
    </message>
    <message>
        <source>The maximum number of windows that the verifier is trained on; 0 trains no verifier. Training time is nearly proportional.</source>
        <translation>Die Höchstzahl der Fenster, mit denen der Prüfer trainiert wird; 0 trainiert keinen. Die Trainingszeit ist nahezu proportional.</translation>
    </message>
    <message>
        <source>Verifier input cells</source>
        <translation>Eingabezellen des Prüfers</translation>
    </message>
    <message>
        <source>The area of the verifier&apos;s window, in cells of 2 x 2 pixels. Its time is proportional.</source>
        <translation>Die Fläche des Prüferfensters in Zellen von 2 x 2 Pixeln. Seine Zeit ist proportional.</translation>
    </message>
    <message>
        <source>Verifier depth</source>
        <translation>Prüfertiefe</translation>
    </message>
    <message>
        <source>Four convolutions or five. The fifth adds a third to the verifier&apos;s time.</source>
        <translation>Vier oder fünf Faltungen. Die fünfte erhöht die Rechenzeit des Prüfers um ein Drittel.</translation>
    </message>
    <message>
        <source>Patch centres</source>
        <translation>Patch-Zentren</translation>
    </message>
    <message>
        <source>Use every patch, or only those centred on an edge, which is about three times as fast.</source>
        <translation>Alle Patches verwenden oder nur die mit dem Zentrum auf einer Kante, was etwa dreimal so schnell ist.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Trees per class. Training and detection time are proportional.</source>
        <translation>Bäume pro Klasse. Trainings- und Detektionszeit sind proportional.</translation>
    </message>
    <message>
        <source>Max depth</source>
        <translation>Max. Tiefe</translation>
    </message>
    <message>
        <source>The maximum depth of a tree.</source>
        <translation>Die größte Tiefe eines Baums.</translation>
    </message>
    <message>
        <source>Min patches to split</source>
        <translation>Min. Patches zum Teilen</translation>
    </message>
    <message>
        <source>A node with fewer patches becomes a leaf.</source>
        <translation>Ein Knoten mit weniger Patches wird zum Blatt.</translation>
    </message>
    <message>
        <source>Tests per node</source>
        <translation>Tests pro Knoten</translation>
    </message>
    <message>
        <source>Random tests evaluated at each node. Growing time is proportional.</source>
        <translation>Zufällige Tests, die an jedem Knoten ausgewertet werden. Die Aufbauzeit ist proportional.</translation>
    </message>
    <message>
        <source>Voting</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>Let all examples vote together, or each view in a map of its own.</source>
        <translation>Alle Beispiele gemeinsam abstimmen lassen oder jede Ansicht in einer eigenen Karte.</translation>
    </message>
    <message>
        <source>Kernel sigma</source>
        <translation>Kernel-Sigma</translation>
    </message>
    <message>
        <source>Width of the Gaussian that smooths the votes, in pixels at the model&apos;s size. The support radius is three times this.</source>
        <translation>Breite der Gaußfunktion, die die Stimmen glättet, in Pixeln bei der Modellgröße. Der Trägerradius ist das Dreifache.</translation>
    </message>
    <message>
        <source>Max proposals per image</source>
        <translation>Max. Vorschläge pro Bild</translation>
    </message>
    <message>
        <source>Local maxima of the votes that become proposals, per image and class. With a verifier, large images get up to ten times as many.</source>
        <translation>Lokale Maxima der Stimmen, die zu Vorschlägen werden, pro Bild und Klasse. Mit einem Prüfer erhalten große Bilder bis zu zehnmal so viele.</translation>
    </message>
    <message>
        <source>Scales per octave</source>
        <translation>Skalen pro Oktave</translation>
    </message>
    <message>
        <source>Scales searched from one object size to its double. Detection time is proportional.</source>
        <translation>Durchsuchte Skalen von einer Objektgröße bis zur doppelten. Die Detektionszeit ist proportional.</translation>
    </message>
    <message>
        <source>Min object height</source>
        <translation>Min. Objekthöhe</translation>
    </message>
    <message>
        <source>Height in pixels of the smallest object to search for; 0 derives it from the training boxes.</source>
        <translation>Höhe des kleinsten gesuchten Objekts in Pixeln; 0 leitet sie aus den Trainingsboxen ab.</translation>
    </message>
    <message>
        <source>Min foreground probability</source>
        <translation>Min. Vordergrundwahrscheinlichkeit</translation>
    </message>
    <message>
        <source>Leaves with a lower proportion of positives do not vote.</source>
        <translation>Blätter mit einem geringeren Anteil an Positiven stimmen nicht ab.</translation>
    </message>
    <message>
        <source>Gate trees</source>
        <translation>Vorfilter-Bäume</translation>
    </message>
    <message>
        <source>A patch skips the remaining trees if this many first trees give it no vote; 0 sends all patches down all trees.</source>
        <translation>Ein Patch überspringt die übrigen Bäume, wenn ihm so viele erste Bäume keine Stimme geben; 0 schickt alle Patches durch alle Bäume.</translation>
    </message>
    <message>
        <source>Matched patches</source>
        <translation>Abgeglichene Patches</translation>
    </message>
    <message>
        <source>Match all patches, or every second one, which halves the time of matching and voting.</source>
        <translation>Alle Patches abgleichen oder nur jeden zweiten, was die Zeit für Abgleich und Abstimmung halbiert.</translation>
    </message>
    <message>
        <source>Box estimate</source>
        <translation>Box-Schätzung</translation>
    </message>
    <message>
        <source>Take each box from the mean training box, the thresholded backprojection, or the sizes of the examples that voted.</source>
        <translation>Jede Box aus der mittleren Trainingsbox, der an einer Schwelle abgeschnittenen Rückprojektion oder den Größen der abstimmenden Beispiele bestimmen.</translation>
    </message>
    <message>
        <source>Refinement iterations</source>
        <translation>Verfeinerungsschritte</translation>
    </message>
    <message>
        <source>How often the verifier scores and refines a box. 0 uses the votes alone, with scores that are not calibrated.</source>
        <translation>Wie oft der Prüfer eine Box bewertet und verfeinert. 0 nutzt nur die Stimmen, mit unkalibrierten Scores.</translation>
    </message>
    <message>
        <source>Non-maximum suppression (NMS)</source>
        <translation>Non-Maximum Suppression (NMS)</translation>
    </message>
    <message>
        <source>Suppress a hypothesis whose centre is in a better one&apos;s box, remove the better one&apos;s features from it, or merge boxes by IoU.</source>
        <translation>Eine Hypothese unterdrücken, deren Mitte in der Box einer besseren liegt, ihr die Merkmale der besseren entziehen oder Boxen nach IoU zusammenführen.</translation>
    </message>
    <message>
        <source>View estimate</source>
        <translation>Ansichtsschätzung</translation>
    </message>
    <message>
        <source>Take the view from the most similar detections of the gallery, from the support&apos;s largest share, or from the verifier.</source>
        <translation>Die Ansicht aus den ähnlichsten Detektionen der Galerie, aus dem größten Anteil am Träger oder durch den Prüfer bestimmen.</translation>
    </message>
    <message>
        <source>View neighbours</source>
        <translation>Nachbarn für Ansicht</translation>
    </message>
    <message>
        <source>The similar detections whose majority gives the view; 1 takes the nearest.</source>
        <translation>Die ähnlichen Detektionen, deren Mehrheit die Ansicht bestimmt; 1 nimmt die nächste.</translation>
    </message>
    <message>
        <source>Attribute neighbours</source>
        <translation>Nachbarn für Attribute</translation>
    </message>
    <message>
        <source>The nearest training examples whose median gives each attribute and keypoint.</source>
        <translation>Die nächsten Trainingsbeispiele, deren Median jedes Attribut und jeden Keypoint bestimmt.</translation>
    </message>
    <message>
        <source>calibrating on image</source>
        <translation>Kalibrierung auf Bild</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n box(es) of &quot;%1&quot; that are blank or outside their image.</source>
        <translation>
            <numerusform>%n Box von „%1“ übersprungen, die leer ist oder außerhalb des Bildes liegt.</numerusform>
            <numerusform>%n Boxen von „%1“ übersprungen, die leer sind oder außerhalb des Bildes liegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>growing mining tree</source>
        <translation>Aufbau des Suchbaums</translation>
    </message>
    <message>
        <source>mining hard negatives in image</source>
        <translation>Suche nach schweren Negativen in Bild</translation>
    </message>
    <message>
        <source>growing tree</source>
        <translation>Aufbau von Baum</translation>
    </message>
    <message>
        <source>reading image</source>
        <translation>Lesen von Bild</translation>
    </message>
    <message>
        <source>finding proposals in image</source>
        <translation>Suche nach Vorschlägen in Bild</translation>
    </message>
    <message>
        <source>All %1 images with examples of &quot;%2&quot; became unreadable during training.</source>
        <translation>Alle %1 Bilder mit Beispielen von „%2“ wurden während des Trainings unlesbar.</translation>
    </message>
    <message>
        <source>training the verifier, step</source>
        <translation>Training des Prüfers, Schritt</translation>
    </message>
    <message>
        <source>Unknown split &quot;%1&quot;: the data set has no splits.</source>
        <translation>Unbekannte Teilmenge „%1“: Der Datensatz hat keine Teilmengen.</translation>
    </message>
    <message>
        <source>Unknown class &quot;%1&quot;. Valid classes: %2.</source>
        <translation>Unbekannte Klasse „%1“. Gültige Klassen: %2.</translation>
    </message>
    <message>
        <source>Unknown split &quot;%1&quot;. Valid splits: %2.</source>
        <translation>Unbekannte Teilmenge „%1“. Gültige Teilmengen: %2.</translation>
    </message>
    <message>
        <source>Unknown preset &quot;%1&quot;. Valid presets: %2.</source>
        <translation>Unbekannte Vorgabe „%1“. Gültige Vorgaben: %2.</translation>
    </message>
    <message>
        <source>Unknown evaluation protocol &quot;%1&quot;. Valid protocols: %2.</source>
        <translation>Unbekanntes Bewertungsprotokoll „%1“. Gültige Protokolle: %2.</translation>
    </message>
    <message>
        <source>Unknown format &quot;%1&quot;. Valid formats: %2.</source>
        <translation>Unbekanntes Format „%1“. Gültige Formate: %2.</translation>
    </message>
    <message>
        <source>Unknown back end &quot;%1&quot;. Valid back ends: %2.</source>
        <translation>Unbekanntes Backend „%1“. Gültige Backends: %2.</translation>
    </message>
    <message>
        <source>The file has format version %1, and this HoughLens reads up to version %2. Open it with a newer HoughLens.</source>
        <translation>Die Datei hat die Formatversion %1, dieses HoughLens liest bis Version %2. Öffnen Sie sie mit einem neueren HoughLens.</translation>
    </message>
    <message>
        <source>Skipped %1</source>
        <translation>%1 übersprungen</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), such as this one, were not read as labels: their format is not recognised.</source>
        <translation>
            <numerusform>%n Datei, nämlich diese, wurde nicht als Labels gelesen: Das Format ist unbekannt.</numerusform>
            <numerusform>%n Dateien wie diese wurden nicht als Labels gelesen: Das Format ist unbekannt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s), such as this one, are skipped: their format is not supported. Convert them to JPEG or PNG.</source>
        <translation>
            <numerusform>%n Bild, nämlich dieses, wird übersprungen: Das Format wird nicht unterstützt. Wandeln Sie in JPEG oder PNG um.</numerusform>
            <numerusform>%n Bilder wie dieses werden übersprungen: Das Format wird nicht unterstützt. Wandeln Sie in JPEG oder PNG um.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file name is not UTF-8, so the file is skipped. Rename it.</source>
        <translation>Der Dateiname ist nicht UTF-8, daher wird die Datei übersprungen. Benennen Sie sie um.</translation>
    </message>
    <message>
        <source>Conflicting label files: %1. Open one of them.</source>
        <translation>Widersprüchliche Labeldateien: %1. Öffnen Sie eine davon.</translation>
    </message>
    <message>
        <source>This is an archive. Extract it, and open its directory.</source>
        <translation>Dies ist ein Archiv. Entpacken Sie es und öffnen Sie sein Verzeichnis.</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save the file with UTF-8 encoding.</source>
        <translation>Der Text ist nicht in UTF-8 kodiert. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>The image id %1 is given to both %2 and %3, so its annotations are skipped.</source>
        <translation>Die Bild-ID %1 gehört zu %2 und zu %3, daher werden ihre Annotationen übersprungen.</translation>
    </message>
    <message>
        <source>The shape &quot;%1&quot; has no area, so it is skipped.</source>
        <translation>Die Form „%1“ hat keine Fläche und wird übersprungen.</translation>
    </message>
    <message>
        <source>%1: There are more than %2 classes, which is the limit. Check that the class column holds classes.</source>
        <translation>%1: Die Grenze von %2 Klassen ist überschritten. Prüfen Sie, ob die Klassenspalte wirklich Klassen enthält.</translation>
    </message>
    <message>
        <source>%1: There are more objects than the limit of %2 in an image or %3 in all. Divide the images or the data set.</source>
        <translation>%1: Die Grenze von %2 Objekten pro Bild oder %3 insgesamt ist überschritten. Teilen Sie die Bilder oder den Datensatz auf.</translation>
    </message>
    <message>
        <source>The point &quot;%1&quot; is not a box, so it is skipped.</source>
        <translation>Der Punkt „%1“ ist keine Box und wird übersprungen.</translation>
    </message>
    <message>
        <source>The XML cannot be read (%1). Correct the file or export it again.</source>
        <translation>Das XML kann nicht gelesen werden (%1). Korrigieren Sie die Datei oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The row has %1 numbers; at least %2 are required.</source>
        <translation>Die Zeile hat %1 Zahlen; mindestens %2 sind nötig.</translation>
    </message>
    <message>
        <source>Class %1 is not among the names. Add it to them.</source>
        <translation>Klasse %1 fehlt in der Liste der Namen. Ergänzen Sie sie dort.</translation>
    </message>
    <message>
        <source>The numbers are not fractions of the image&apos;s size. Divide them by it.</source>
        <translation>Die Zahlen sind keine Anteile der Bildgröße. Teilen Sie sie durch diese.</translation>
    </message>
    <message>
        <source>Its image is missing or unreadable, so the boxes cannot be scaled and are skipped.</source>
        <translation>Das Bild fehlt oder ist unlesbar, daher können die Boxen nicht skaliert werden und werden übersprungen.</translation>
    </message>
    <message>
        <source>The YAML cannot be read (%1). Correct the file.</source>
        <translation>Das YAML kann nicht gelesen werden (%1). Korrigieren Sie die Datei.</translation>
    </message>
    <message>
        <source>The image was not found.</source>
        <translation>Das Bild wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>An image could not be encoded as %1. Check that Qt&apos;s image plugins are installed.</source>
        <translation>Ein Bild konnte nicht als %1 kodiert werden. Prüfen Sie, ob die Bildformat-Plugins von Qt installiert sind.</translation>
    </message>
    <message>
        <source>The project cannot be written. Check the directory&apos;s permissions and free space.</source>
        <translation>Das Projekt kann nicht geschrieben werden. Prüfen Sie Rechte und freien Speicher des Verzeichnisses.</translation>
    </message>
    <message>
        <source>Invalid safetensors data: %1 is %2; expected %3.</source>
        <translation>Ungültige safetensors-Daten: %1 ist %2; erwartet: %3.</translation>
    </message>
    <message>
        <source>Invalid project file: %1. Restore it from a backup.</source>
        <translation>Ungültige Projektdatei: %1. Stellen Sie sie aus einer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The project has been moved or deleted, or another file has replaced it. Open it again from its current location.</source>
        <translation>Das Projekt wurde verschoben, gelöscht oder durch eine andere Datei ersetzt. Öffnen Sie es erneut an seinem jetzigen Ort.</translation>
    </message>
    <message>
        <source>Another program has locked the project (%1). Close that program.</source>
        <translation>Ein anderes Programm hat das Projekt gesperrt (%1). Schließen Sie dieses Programm.</translation>
    </message>
    <message>
        <source>The project cannot be read or written (%1). Check the directory&apos;s permissions and free space.</source>
        <translation>Das Projekt kann nicht gelesen oder geschrieben werden (%1). Prüfen Sie Rechte und freien Speicher des Verzeichnisses.</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>Die Datei kann nicht gelesen werden (%1).</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>Die Datei kann nicht geschrieben werden (%1).</translation>
    </message>
    <message>
        <source>The file cannot be deleted (%1).</source>
        <translation>Die Datei kann nicht gelöscht werden (%1).</translation>
    </message>
    <message>
        <source>The directory cannot be created (%1).</source>
        <translation>Das Verzeichnis kann nicht angelegt werden (%1).</translation>
    </message>
    <message>
        <source>There is no such file. Check the path.</source>
        <translation>Datei nicht gefunden. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>This is not a file. Check the path.</source>
        <translation>Dies ist keine Datei. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>The file has %1 bytes, which exceeds the limit of %2 MB.</source>
        <translation>Die Datei hat %1 Bytes und überschreitet die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>The output path holds other data, which would be lost. Choose another name, or delete it first.</source>
        <translation>Der Ausgabepfad enthält andere Daten, die verloren gingen. Wählen Sie einen anderen Namen oder löschen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>This is not a HoughLens model. Use a file that training wrote.</source>
        <translation>Dies ist kein HoughLens-Modell. Verwenden Sie eine Datei, die das Training geschrieben hat.</translation>
    </message>
    <message>
        <source>Invalid model file: %1</source>
        <translation>Ungültige Modelldatei: %1</translation>
    </message>
    <message>
        <source>This is not a HoughLens project. Open the data set&apos;s directory instead.</source>
        <translation>Dies ist kein HoughLens-Projekt. Öffnen Sie stattdessen das Verzeichnis des Datensatzes.</translation>
    </message>
    <message>
        <source>Another HoughLens has changed this project: it has revision %1, not %2. Open it again to load those changes.</source>
        <translation>Ein anderes HoughLens hat dieses Projekt geändert: Es hat die Revision %1, nicht %2. Öffnen Sie es erneut, um die Änderungen zu laden.</translation>
    </message>
    <message>
        <source>%1 = %2; expected %3</source>
        <translation>%1 = %2; erwartet: %3</translation>
    </message>
    <message>
        <source>Examples cannot be added to a model of the back end &quot;%1&quot; without training it again.</source>
        <translation>Einem Modell des Backends „%1“ können Beispiele nur durch erneutes Training hinzugefügt werden.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>%1 muss einer der Werte %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 muss eine Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>%1 must be an integer from %2 to %3, not &quot;%4&quot;.</source>
        <translation>%1 muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>There is no example of &quot;%1&quot; to train on; difficult objects do not count.</source>
        <translation>Es gibt kein Beispiel von „%1“ zum Trainieren; schwierige Objekte zählen nicht.</translation>
    </message>
    <message>
        <source>None of the %2 boxes of &quot;%1&quot; is usable: their images are missing or unreadable, or the boxes are blank or outside the images.</source>
        <translation>Keine der %2 Boxen von „%1“ ist nutzbar: Ihre Bilder fehlen oder sind unlesbar, oder die Boxen sind leer oder liegen außerhalb der Bilder.</translation>
    </message>
    <message>
        <source>No image gives background for &quot;%1&quot;: only reviewed images and background data do.</source>
        <translation>Kein Bild liefert Hintergrund für „%1“: Das tun nur gesichtete Bilder und Hintergrunddaten.</translation>
    </message>
    <message>
        <source>Sampled %2 background patches for &quot;%1&quot; from %3 images; at least %4 are required.</source>
        <translation>Für „%1“ wurden %2 Hintergrund-Patches aus %3 Bildern gezogen; mindestens %4 sind nötig.</translation>
    </message>
    <message>
        <source>This needs views, and no training example of &quot;%1&quot; has one.</source>
        <translation>Dafür sind Ansichten nötig, und kein Trainingsbeispiel von „%1“ hat eine.</translation>
    </message>
    <message>
        <source>The class &quot;%1&quot; has %2 different views, above the limit of %3.</source>
        <translation>Die Klasse „%1“ hat %2 verschiedene Ansichten, mehr als die Grenze von %3.</translation>
    </message>
    <message>
        <source>auditing image</source>
        <translation>Audit von Bild</translation>
    </message>
    <message>
        <source>These detections come from different models, whose votes have nothing in common. Detect both with one model.</source>
        <translation>Diese Detektionen stammen von verschiedenen Modellen, deren Stimmen nichts gemeinsam haben. Lassen Sie beide vom selben Modell erkennen.</translation>
    </message>
    <message>
        <source>The image has changed since its detections were computed. Detect in all images again.</source>
        <translation>Das Bild hat sich geändert, seit seine Detektionen berechnet wurden. Erkennen Sie erneut in allen Bildern.</translation>
    </message>
    <message>
        <source>checking image</source>
        <translation>Kontrolle von Bild</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form %2.</source>
        <translation>„%1“ hat nicht die Form %2.</translation>
    </message>
    <message>
        <source>The number of views must be from 2 to %1, not %2.</source>
        <translation>Die Anzahl der Ansichten muss zwischen 2 und %1 liegen, nicht bei %2.</translation>
    </message>
    <message>
        <source>None of the %1 images could be read.</source>
        <translation>Keines der %1 Bilder konnte gelesen werden.</translation>
    </message>
    <message>
        <source>detecting in image</source>
        <translation>Detektion in Bild</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on %n of these images, so results on them look better than on new ones.</source>
        <translation>
            <numerusform>Das Modell wurde auf %n dieser Bilder trainiert; die Ergebnisse darauf wirken daher besser als auf neuen.</numerusform>
            <numerusform>Das Modell wurde auf %n dieser Bilder trainiert; die Ergebnisse darauf wirken daher besser als auf neuen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No reviewed image has a ground-truth object of &quot;%1&quot;, so there is nothing to score.</source>
        <translation>Kein gesichtetes Bild hat ein Ground-Truth-Objekt von „%1“, daher gibt es nichts zu bewerten.</translation>
    </message>
    <message numerus="yes">
        <source>The model was trained on %n of the scored images, so this score is optimistic.</source>
        <translation>
            <numerusform>Das Modell wurde mit %n der bewerteten Bilder trainiert, daher ist dieses Ergebnis optimistisch.</numerusform>
            <numerusform>Das Modell wurde mit %n der bewerteten Bilder trainiert, daher ist dieses Ergebnis optimistisch.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 classes to score, above the limit of %2.</source>
        <translation>Es sind %1 Klassen zu bewerten, mehr als die Grenze von %2.</translation>
    </message>
    <message>
        <source>Classes without ground-truth objects are left out of the mean: %1.</source>
        <translation>Klassen ohne Ground-Truth-Objekte zählen nicht zum Mittel: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) with missing or invalid labels are not scored.</source>
        <translation>
            <numerusform>%n Bild mit fehlenden oder ungültigen Labels wird nicht bewertet.</numerusform>
            <numerusform>%n Bilder mit fehlenden oder ungültigen Labels werden nicht bewertet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is detected in this image, so there is nothing to explain.</source>
        <translation>In diesem Bild wird nichts erkannt, daher gibt es nichts zu erklären.</translation>
    </message>
    <message>
        <source>There is no detection %1. Choose one from 0 to %2.</source>
        <translation>Es gibt keine Detektion %1. Wählen Sie eine von 0 bis %2.</translation>
    </message>
    <message>
        <source>The point (%1, %2) is outside the image of %3 x %4 pixels.</source>
        <translation>Der Punkt (%1, %2) liegt außerhalb des Bildes von %3 x %4 Pixeln.</translation>
    </message>
    <message>
        <source>No vote lands at (%1, %2). Choose a point nearer the centre of an object.</source>
        <translation>Bei (%1, %2) liegt keine Stimme. Wählen Sie einen Punkt näher an der Mitte eines Objekts.</translation>
    </message>
    <message>
        <source>The model was trained on this image, so its own objects are among the nearest examples.</source>
        <translation>Das Modell wurde auf diesem Bild trainiert; daher sind dessen eigene Objekte unter den nächsten Beispielen.</translation>
    </message>
    <message>
        <source>No patch in this region supports the detection. Choose a larger region.</source>
        <translation>Kein Patch in diesem Bereich trägt zur Detektion bei. Wählen Sie einen größeren Bereich.</translation>
    </message>
    <message>
        <source>writing file</source>
        <translation>Schreiben von Datei</translation>
    </message>
    <message>
        <source>It has no detections of &quot;%1&quot;, only of: %2.</source>
        <translation>Es gibt keine Detektionen von „%1“, nur von: %2.</translation>
    </message>
    <message>
        <source>Classes without any detection score 0: %1.</source>
        <translation>Klassen ohne Detektion erhalten 0: %1.</translation>
    </message>
    <message>
        <source>Detections of classes that the data set lacks are not scored: %1.</source>
        <translation>Detektionen von Klassen, die dem Datensatz fehlen, werden nicht bewertet: %1.</translation>
    </message>
    <message>
        <source>These detections are for other images, such as %1, than those of %2.</source>
        <translation>Diese Detektionen gelten für andere Bilder, etwa %1, als die von %2.</translation>
    </message>
    <message>
        <source>%1 also has detections for %2. Files given together must be parts of one run; score different runs one at a time.</source>
        <translation>%1 enthält ebenfalls Detektionen für %2. Gemeinsam angegebene Dateien müssen Teile eines Laufs sein; bewerten Sie verschiedene Läufe einzeln.</translation>
    </message>
    <message numerus="yes">
        <source>%n detection(s) on images outside %1, such as %2, are not scored.</source>
        <translation>
            <numerusform>%n Detektion auf einem Bild außerhalb von %1 (%2) wird nicht bewertet.</numerusform>
            <numerusform>%n Detektionen auf Bildern außerhalb von %1, etwa %2, werden nicht bewertet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Using all images of %1.</source>
        <translation>Alle Bilder von %1 werden verwendet.</translation>
    </message>
    <message>
        <source>Using split %1 of %2.</source>
        <translation>Die Teilmenge %1 von %2 wird verwendet.</translation>
    </message>
    <message>
        <source>No labelled objects were found.</source>
        <translation>Keine gelabelten Objekte gefunden.</translation>
    </message>
    <message>
        <source>There are several classes: %1.</source>
        <translation>Es gibt mehrere Klassen: %1.</translation>
    </message>
    <message>
        <source>measuring vote sharing, image</source>
        <translation>Messung der Stimmenteilung, Bild</translation>
    </message>
    <message>
        <source>No object with one of the model&apos;s views (%1) was detected. Label the views, or use the data set that the model was trained on.</source>
        <translation>Kein Objekt mit einer der Ansichten des Modells (%1) wurde erkannt. Labeln Sie die Ansichten oder verwenden Sie den Datensatz, mit dem das Modell trainiert wurde.</translation>
    </message>
    <message>
        <source>No object has one of the training views, so this gives no gallery. Label their views, or choose another split.</source>
        <translation>Kein Objekt hat eine der Trainingsansichten, daher entsteht keine Galerie. Labeln Sie ihre Ansichten oder wählen Sie eine andere Teilmenge.</translation>
    </message>
    <message>
        <source>collecting the gallery, image</source>
        <translation>Aufbau der Galerie, Bild</translation>
    </message>
    <message>
        <source>Skipped classes without a training example: %1.</source>
        <translation>Klassen ohne Trainingsbeispiel übersprungen: %1.</translation>
    </message>
    <message>
        <source>Cannot download %1: network access is disabled, and %2 does not exist.</source>
        <translation>%1 kann nicht heruntergeladen werden: Der Netzwerkzugriff ist deaktiviert, und %2 existiert nicht.</translation>
    </message>
    <message>
        <source>Cannot download %1: %2.</source>
        <translation>%1 kann nicht heruntergeladen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot download %1: the server responded with HTTP status %2.</source>
        <translation>%1 kann nicht heruntergeladen werden: Der Server antwortete mit HTTP-Status %2.</translation>
    </message>
    <message>
        <source>Cannot download %1: its size exceeds the limit of %2 bytes.</source>
        <translation>%1 kann nicht heruntergeladen werden: Die Größe übersteigt die Grenze von %2 Bytes.</translation>
    </message>
    <message>
        <source>Cannot download %1: writing %2 failed: %3.</source>
        <translation>%1 kann nicht heruntergeladen werden: Das Schreiben von %2 schlug fehl: %3.</translation>
    </message>
    <message>
        <source>The backbone weights have SHA-256 %1; expected %2.</source>
        <translation>Die Gewichte des Backbones haben SHA-256 %1; erwartet wurde %2.</translation>
    </message>
    <message>
        <source>The model names no valid repository and revision for its backbone, whose weights have SHA-256 %1.</source>
        <translation>Das Modell nennt kein gültiges Repository mit Revision für sein Backbone, dessen Gewichte SHA-256 %1 haben.</translation>
    </message>
    <message>
        <source>Invalid backbone input: %1 is %2; expected %3.</source>
        <translation>Ungültige Eingabe des Backbones: %1 ist %2; erwartet wurde %3.</translation>
    </message>
    <message>
        <source>The backbone configuration is not a JSON object.</source>
        <translation>Die Konfiguration des Backbones ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>Unsupported backbone configuration: %1 is %2; expected %3.</source>
        <translation>Nicht unterstützte Konfiguration des Backbones: %1 ist %2; erwartet wurde %3.</translation>
    </message>
    <message>
        <source>hidden_size = %1 is not a multiple of num_attention_heads = %2.</source>
        <translation>hidden_size = %1 ist kein Vielfaches von num_attention_heads = %2.</translation>
    </message>
    <message>
        <source>image_size is less than patch_size = %1.</source>
        <translation>image_size ist kleiner als patch_size = %1.</translation>
    </message>
    <message>
        <source>Cannot read the backbone file: %1.</source>
        <translation>Die Datei des Backbones kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The backbone file has %1 bytes; the limit is %2.</source>
        <translation>Die Datei des Backbones hat %1 Bytes; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The norm of tensor %1 is not finite.</source>
        <translation>Die Norm des Tensors %1 ist nicht endlich.</translation>
    </message>
    <message>
        <source>The file changed during training. Train again.</source>
        <translation>Die Datei hat sich während des Trainings geändert. Trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>cross-validating, image</source>
        <translation>Kreuzvalidierung, Bild</translation>
    </message>
    <message>
        <source>The most accurate, and every score is votes of your examples; downloads 88 MB once</source>
        <translation>Am genauesten, und jeder Score besteht aus Stimmen Ihrer Beispiele; lädt einmalig 88 MB herunter</translation>
    </message>
    <message>
        <source>training the refiner, step</source>
        <translation>Training der Boxverfeinerung, Schritt</translation>
    </message>
    <message>
        <source>embedding image</source>
        <translation>Einbetten von Bild</translation>
    </message>
    <message>
        <source>testing symmetries, region</source>
        <translation>Prüfen der Symmetrien, Region</translation>
    </message>
    <message>
        <source>training the metric, step</source>
        <translation>Training der Metrik, Schritt</translation>
    </message>
    <message>
        <source>sampling entries, view</source>
        <translation>Auswahl der Einträge, Bildkopie</translation>
    </message>
    <message>
        <source>The backbone configuration is damaged.</source>
        <translation>Die Konfiguration des Backbones ist beschädigt.</translation>
    </message>
    <message>
        <source>downloading the backbone, megabyte</source>
        <translation>Herunterladen des Backbones, Megabyte</translation>
    </message>
    <message>
        <source>Also train on horizontally flipped images. With auto, the training data decides.</source>
        <translation>Auch mit horizontal gespiegelten Bildern trainieren. Bei auto entscheiden die Trainingsdaten.</translation>
    </message>
    <message>
        <source>Rotations</source>
        <translation>Drehungen</translation>
    </message>
    <message>
        <source>Also train on vertically flipped and transposed images, unless the horizontal flip is off.</source>
        <translation>Auch mit vertikal gespiegelten und transponierten Bildern trainieren, sofern die horizontale Spiegelung nicht aus ist.</translation>
    </message>
    <message>
        <source>Max patches per image</source>
        <translation>Max. Patches pro Bild</translation>
    </message>
    <message>
        <source>Patches that the backbone embeds in a typical image. More find smaller objects, and time is proportional. It is exceeded if objects would be too small to detect.</source>
        <translation>Patches, die das Backbone in einem typischen Bild einbettet. Mehr finden kleinere Objekte, und die Zeit ist dazu proportional. Der Wert wird überschritten, wenn Objekte sonst zu klein wären.</translation>
    </message>
    <message>
        <source>Training steps</source>
        <translation>Trainingsschritte</translation>
    </message>
    <message>
        <source>Optimizer steps of the metric; 0 derives them from the number of images.</source>
        <translation>Optimierungsschritte der Metrik; 0 leitet sie aus der Zahl der Bilder ab.</translation>
    </message>
    <message>
        <source>How often the refiner moves a box&apos;s edges. It never changes a score.</source>
        <translation>Wie oft die Verfeinerung die Kanten einer Box verschiebt. Sie ändert nie einen Score.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n box(es) outside their image.</source>
        <translation>
            <numerusform>%n Box außerhalb ihres Bildes übersprungen.</numerusform>
            <numerusform>%n Boxen außerhalb ihres Bildes übersprungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>OpenSSL cannot compute a %1 digest.</source>
        <translation>OpenSSL kann keinen %1-Hash berechnen.</translation>
    </message>
    <message>
        <source>A Hough forest with a verifier; needs no download</source>
        <translation>Ein Hough-Wald mit Prüfer; braucht keinen Download</translation>
    </message>
    <message>
        <source>A smaller forest that is quicker to train and to run</source>
        <translation>Ein kleinerer Wald, der schneller trainiert und läuft</translation>
    </message>
    <message>
        <source>The model has no example %1. Its examples are numbered from 0 to %2.</source>
        <translation>Das Modell hat kein Beispiel %1. Seine Beispiele sind von 0 bis %2 nummeriert.</translation>
    </message>
    <message>
        <source>Class impurity</source>
        <translation>Klassenunreinheit</translation>
    </message>
    <message>
        <source>The measure of class uncertainty that splits reduce.</source>
        <translation>Das Maß der Klassenunsicherheit, das die Aufteilungen verringern.</translation>
    </message>
    <message>
        <source>Min remaining share</source>
        <translation>Kleinster Restanteil</translation>
    </message>
    <message>
        <source>Feature removal deletes a hypothesis that keeps no more than this share of its votes; 0 only lowers its score.</source>
        <translation>Die Merkmalsentfernung löscht eine Hypothese, die höchstens diesen Anteil ihrer Stimmen behält; 0 senkt nur ihren Score.</translation>
    </message>
    <message>
        <source>Another HoughLens is editing this project (process %1 on %2). Close it, and open the project again.</source>
        <translation>Ein anderes HoughLens bearbeitet dieses Projekt (Prozess %1 auf %2). Schließen Sie es und öffnen Sie das Projekt erneut.</translation>
    </message>
    <message>
        <source>No labels in the format %1 were found. The formats are %2.</source>
        <translation>Es wurden keine Labels im Format %1 gefunden. Die Formate sind %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) changed both in the project and in the source files. The project&apos;s labels are in effect.</source>
        <translation>
            <numerusform>%n Bild wurde im Projekt und in den Quelldateien geändert. Es gelten die Labels des Projekts.</numerusform>
            <numerusform>%n Bilder wurden im Projekt und in den Quelldateien geändert. Es gelten die Labels des Projekts.</numerusform>
        </translation>
    </message>
    <message>
        <source>The object is not detected without its image. Open the data set that the model was trained on.</source>
        <translation>Ohne sein Bild wird das Objekt nicht erkannt. Öffnen Sie den Datensatz, mit dem das Modell trainiert wurde.</translation>
    </message>
    <message>
        <source>The model was trained on all of these images, so their score would be optimistic. Training with the preset default reports a cross-validated AP instead.</source>
        <translation>Das Modell wurde mit all diesen Bildern trainiert, daher wäre ihre Bewertung zu optimistisch. Das Training mit der Vorgabe default nennt stattdessen eine kreuzvalidierte AP.</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) that were unreadable or not part of the run are not scored.</source>
        <translation>
            <numerusform>%n Bild, das unlesbar oder nicht Teil des Laufs war, wird nicht bewertet.</numerusform>
            <numerusform>%n Bilder, die unlesbar oder nicht Teil des Laufs waren, werden nicht bewertet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n training image(s) are not scored.</source>
        <translation>
            <numerusform>%n Trainingsbild wird nicht bewertet.</numerusform>
            <numerusform>%n Trainingsbilder werden nicht bewertet.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data has several sequences. Name this file after the one that it is for, such as %1.txt.</source>
        <translation>Die Daten haben mehrere Sequenzen. Benennen Sie diese Datei nach der zugehörigen, etwa %1.txt.</translation>
    </message>
    <message>
        <source>%1 of the %2 shards of this run are missing, such as %3/%2. Give all of them together.</source>
        <translation>%1 der %2 Teile dieses Laufs fehlen, etwa %3/%2. Geben Sie alle zusammen an.</translation>
    </message>
    <message>
        <source>There are too few reviewed images (%1) for a validation share of %2. Review more images, or change the share.</source>
        <translation>Es gibt zu wenige gesichtete Bilder (%1) für einen Validierungsanteil von %2. Sichten Sie mehr Bilder oder ändern Sie den Anteil.</translation>
    </message>
    <message>
        <source>This line was not read, and rewriting the file would lose it. Correct or delete it first.</source>
        <translation>Diese Zeile wurde nicht gelesen und ginge beim Neuschreiben der Datei verloren. Korrigieren oder löschen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The labels of %1 would not be read back as they are, so no file was changed. If it has a new class, add that to the data set&apos;s class names. Or export the labels instead.</source>
        <translation>Die Labels von %1 würden nicht unverändert zurückgelesen, daher wurde keine Datei geändert. Falls es eine neue Klasse hat, ergänzen Sie diese in den Klassennamen des Datensatzes. Oder exportieren Sie die Labels.</translation>
    </message>
    <message>
        <source>There are no source labels in a format that can be written (%1). Export the labels instead.</source>
        <translation>Es gibt keine Quelllabels in einem schreibbaren Format (%1). Exportieren Sie die Labels stattdessen.</translation>
    </message>
</context>
<context>
    <name>houghlens::AnnotateWorkspace</name>
    <message>
        <source>Image reviewed</source>
        <translation>Bild gesichtet</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Crops and Counts</source>
        <translation>Ausschnitte und Zahlen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Click a box, then drag it or its handles</source>
        <translation>Klicken Sie auf eine Box, und ziehen Sie dann die Box oder ihre Griffe</translation>
    </message>
    <message>
        <source>New Box</source>
        <translation>Neue Box</translation>
    </message>
    <message>
        <source>Ignore Region</source>
        <translation>Ignorierbereich</translation>
    </message>
    <message>
        <source>Hard Negative</source>
        <translation>Schwieriges Negativ</translation>
    </message>
    <message>
        <source>Something that the detector mistakes for the class</source>
        <translation>Etwas, das der Detektor mit der Klasse verwechselt</translation>
    </message>
    <message>
        <source>Keypoints</source>
        <translation>Keypoints</translation>
    </message>
    <message>
        <source>Click to give the selected box its next keypoint, or click one to remove it</source>
        <translation>Ein Klick setzt den nächsten Keypoint der ausgewählten Box; ein Klick auf einen Keypoint entfernt ihn</translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Show the model&apos;s detections that no box accounts for</source>
        <translation>Die Detektionen des Modells anzeigen, zu denen es keine Box gibt</translation>
    </message>
    <message>
        <source>Accept the Proposal</source>
        <translation>Vorschlag annehmen</translation>
    </message>
    <message>
        <source>Reject the Proposal</source>
        <translation>Vorschlag ablehnen</translation>
    </message>
    <message>
        <source>Next Object</source>
        <translation>Nächstes Objekt</translation>
    </message>
    <message>
        <source>Previous Object</source>
        <translation>Vorheriges Objekt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Change the Class</source>
        <translation>Klasse ändern</translation>
    </message>
    <message>
        <source>More Occluded</source>
        <translation>Stärker verdeckt</translation>
    </message>
    <message>
        <source>Less Occluded</source>
        <translation>Weniger verdeckt</translation>
    </message>
    <message>
        <source>Image Reviewed</source>
        <translation>Bild gesichtet</translation>
    </message>
    <message>
        <source>Every object in it has a box. Only reviewed images give background and are scored (Space)</source>
        <translation>Jedes Objekt darin hat eine Box. Nur gesichtete Bilder liefern Hintergrund und werden bewertet (Leertaste)</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>Views and occlusion</source>
        <translation>Ansicht + Verdeckung</translation>
    </message>
    <message>
        <source>Tab goes to the next object without a view. A digit sets it.</source>
        <translation>Tab springt zum nächsten Objekt ohne Ansicht. Eine Ziffer setzt sie.</translation>
    </message>
    <message>
        <source>Tab goes to the next object without a level. 0 to 5 set 0 to 50 %, and 6 sets more.</source>
        <translation>Tab springt zum nächsten Objekt ohne Verdeckungsgrad. 0 bis 5 setzen 0 bis 50 %, 6 setzt mehr.</translation>
    </message>
    <message>
        <source>Tab goes to the next object that lacks either. One digit sets the view; the next, 0 to 6, the occlusion in tens of percent.</source>
        <translation>Tab springt zum nächsten Objekt, dem eines von beiden fehlt. Die erste Ziffer setzt die Ansicht, die zweite (0 bis 6) die Verdeckung in 10-%-Schritten.</translation>
    </message>
    <message>
        <source>There is no further object to label in this direction.</source>
        <translation>In dieser Richtung gibt es kein weiteres Objekt zu labeln.</translation>
    </message>
    <message>
        <source>Drag, or click two corners. The tool stays on until Esc</source>
        <translation>Ziehen oder zwei Ecken anklicken. Das Werkzeug bleibt bis Esc aktiv</translation>
    </message>
    <message>
        <source>A region that is neither background nor counted in scores</source>
        <translation>Ein Bereich, der weder Hintergrund ist noch in Bewertungen zählt</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>W draws boxes until Esc. A digit sets the view, and Q the occlusion. Space marks the image as done, and D goes on.</source>
        <translation>W zeichnet Boxen bis Esc. Eine Ziffer setzt die Ansicht, Q die Verdeckung. Die Leertaste markiert das Bild als fertig, und D geht weiter.</translation>
    </message>
    <message>
        <source>A digit sets the occlusion</source>
        <translation>Eine Ziffer setzt die Verdeckung</translation>
    </message>
    <message>
        <source>A digit sets the view</source>
        <translation>Eine Ziffer setzt die Ansicht</translation>
    </message>
</context>
<context>
    <name>houghlens::AuditDetails</name>
    <message>
        <source>found here</source>
        <translation>hier gefunden</translation>
    </message>
    <message>
        <source>Its view is labelled %1, but the objects most like it have the view %2.</source>
        <translation>Als Ansicht ist %1 gelabelt, aber die ähnlichsten Objekte haben die Ansicht %2.</translation>
    </message>
    <message>
        <source>The model finds an object here, so the label is probably right.</source>
        <translation>Das Modell findet hier ein Objekt; das Label ist also wahrscheinlich richtig.</translation>
    </message>
    <message>
        <source>Without this image&apos;s own votes, the model finds little in this box. It may be misplaced, or just unusual.</source>
        <translation>Ohne die eigenen Stimmen dieses Bildes findet das Modell in dieser Box wenig. Sie ist vielleicht falsch platziert oder nur ungewöhnlich.</translation>
    </message>
    <message>
        <source>The model is confident here, and there is no label. An overlooked object is learnt as background.</source>
        <translation>Das Modell ist sich hier sicher, aber es gibt kein Label. Ein übersehenes Objekt wird als Hintergrund gelernt.</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>This label has changed since the audit.</source>
        <translation>Dieses Label wurde seit dem Audit geändert.</translation>
    </message>
    <message>
        <source>Set the View to %1</source>
        <translation>Ansicht auf %1 setzen</translation>
    </message>
    <message>
        <source>Move the Box There</source>
        <translation>Box dorthin setzen</translation>
    </message>
    <message>
        <source>Audit&apos;s Suggestion</source>
        <translation>Vorschlag des Audits</translation>
    </message>
    <message>
        <source>Label It as %1</source>
        <translation>Als %1 labeln</translation>
    </message>
    <message>
        <source>It gives %1 of the support of all false positives, and %2 of that of all true positives. It votes for these:</source>
        <translation>Es liefert %1 des Trägers aller falsch Positiven und %2 des Trägers aller richtig Positiven. Es stimmt für diese:</translation>
    </message>
    <message>
        <source>It is labelled %1, but the examples in other images vote for %2.</source>
        <translation>Es ist als %1 gelabelt, aber die Beispiele in anderen Bildern stimmen für %2.</translation>
    </message>
    <message>
        <source>Change the Class to %1</source>
        <translation>Klasse in %1 ändern</translation>
    </message>
    <message>
        <source>The model finds little in this box, and an object without a label that overlaps it.</source>
        <translation>Das Modell findet wenig in dieser Box, aber ein Objekt ohne Label, das sie überlappt.</translation>
    </message>
</context>
<context>
    <name>houghlens::AuditWorkspace</name>
    <message>
        <source>Press Audit Again to check the labels.</source>
        <translation>Klicken Sie auf „Neues Audit“, um die Labels zu prüfen.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Confident detections that no box accounts for</source>
        <translation>Sichere Detektionen, zu denen es keine Box gibt</translation>
    </message>
    <message>
        <source>Audited images</source>
        <translation>Bilder im Audit</translation>
    </message>
    <message>
        <source>The images to audit. On a test split the model makes more errors to learn from</source>
        <translation>Die Bilder für das Audit. Auf einer Test-Teilmenge macht das Modell mehr Fehler, aus denen sich lernen lässt</translation>
    </message>
    <message>
        <source>Audit Again</source>
        <translation>Neues Audit</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>This needs labelled images and a model. Open a data set, then press Train or open a model.</source>
        <translation>Dafür sind gelabelte Bilder und ein Modell nötig. Öffnen Sie einen Datensatz, und klicken Sie dann auf „Trainieren“ oder öffnen Sie ein Modell.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>Running the model on each image, without the votes of that image&apos;s own examples…</source>
        <translation>Das Modell läuft auf jedem Bild, ohne die Stimmen der Beispiele aus diesem Bild…</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>box?</source>
        <translation>Box?</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>Alle Labels</translation>
    </message>
    <message>
        <source>Auditing</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Label issues</source>
        <translation>Labelprobleme</translation>
    </message>
    <message>
        <source>Labels with an error score of at least 0.5, the highest first</source>
        <translation>Labels mit einem Fehlerscore ab 0,5, der höchste zuerst</translation>
    </message>
    <message>
        <source>Every training example, by its share of the support of false positives less its share of that of true positives</source>
        <translation>Jedes Trainingsbeispiel, nach seinem Anteil am Träger der falsch Positiven abzüglich seines Anteils an dem der richtig Positiven</translation>
    </message>
    <message>
        <source>Also list the labels that are probably correct</source>
        <translation>Auch die Labels auflisten, die wahrscheinlich richtig sind</translation>
    </message>
    <message>
        <source>✓ edited</source>
        <translation>✓ bearbeitet</translation>
    </message>
    <message>
        <source>Likely Label Errors</source>
        <translation>Wahrscheinliche Labelfehler</translation>
    </message>
    <message>
        <source>Examples by Net Error</source>
        <translation>Beispiele nach Nettofehler</translation>
    </message>
</context>
<context>
    <name>houghlens::BoxTool</name>
    <message>
        <source>Keypoint</source>
        <translation>Keypoint</translation>
    </message>
    <message>
        <source>Move or Resize</source>
        <translation>Verschieben oder Größe ändern</translation>
    </message>
</context>
<context>
    <name>houghlens::Canvas</name>
    <message>
        <source>Canvas</source>
        <translation>Bildfläche</translation>
    </message>
    <message>
        <source>Choose an image on the left.</source>
        <translation>Wählen Sie links ein Bild.</translation>
    </message>
    <message>
        <source>Open or drop a data set or a directory of images.</source>
        <translation>Öffnen Sie einen Datensatz oder ein Bildverzeichnis, oder ziehen Sie es hierher.</translation>
    </message>
</context>
<context>
    <name>houghlens::CanvasPanel</name>
    <message>
        <source>All scales</source>
        <translation>Alle Skalen</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Where the patches of the image vote for an object&apos;s centre</source>
        <translation>Wo die Patches des Bildes für das Zentrum eines Objekts stimmen</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Träger</translation>
    </message>
    <message>
        <source>The votes inside the circle make the selected detection. Lines lead there from the strongest patches. Drag the circle to change its radius</source>
        <translation>Die Stimmen im Kreis ergeben die ausgewählte Detektion. Linien führen von den stärksten Patches dorthin. Ziehen Sie am Kreis, um seinen Radius zu ändern</translation>
    </message>
    <message>
        <source>Detections</source>
        <translation>Detektionen</translation>
    </message>
    <message>
        <source>The detections above the threshold</source>
        <translation>Die Detektionen über der Schwelle</translation>
    </message>
    <message>
        <source>The labelled objects, dotted</source>
        <translation>Die gelabelten Objekte, gepunktet</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>The size of the objects that the shown votes are for</source>
        <translation>Die Größe der Objekte, denen die angezeigten Stimmen gelten</translation>
    </message>
    <message>
        <source>%1 px high</source>
        <translation>%1 px hoch</translation>
    </message>
    <message>
        <source>Show the highest vote density over all scales</source>
        <translation>Die höchste Stimmendichte über alle Skalen anzeigen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Show only the votes of the training examples with one view</source>
        <translation>Nur die Stimmen der Trainingsbeispiele einer Ansicht anzeigen</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>All views</source>
        <translation>Alle Ansichten</translation>
    </message>
    <message>
        <source>x %1   y %2</source>
        <translation>x %1   y %2</translation>
    </message>
    <message>
        <source>vote density %1</source>
        <translation>Stimmendichte %1</translation>
    </message>
    <message>
        <source>Backprojection</source>
        <translation>Rückprojektion</translation>
    </message>
    <message>
        <source>The bright regions voted for the selected detection. The blue box holds the values above half the maximum</source>
        <translation>Die hellen Bereiche haben für die gewählte Detektion gestimmt. Die blaue Box umfasst die Werte über dem halben Maximum</translation>
    </message>
    <message>
        <source>Second Stage</source>
        <translation>Zweite Stufe</translation>
    </message>
    <message>
        <source>What each region adds to the second stage&apos;s score of the selected detection: orange is positive, blue is negative</source>
        <translation>Was jeder Bereich zum Score der zweiten Stufe für die gewählte Detektion beiträgt: Orange ist positiv, Blau negativ</translation>
    </message>
    <message>
        <source>Ground Truth</source>
        <translation>Ground Truth</translation>
    </message>
    <message>
        <source>Thresholded</source>
        <translation>Mit Schwelle</translation>
    </message>
    <message>
        <source>Threshold the backprojection at half its maximum</source>
        <translation>Die Rückprojektion bei ihrem halben Maximum binarisieren</translation>
    </message>
    <message>
        <source>Class of the votes</source>
        <translation>Klasse der Stimmen</translation>
    </message>
    <message>
        <source>The class of the vote map, the probe and the patch tool. It follows the selection</source>
        <translation>Die Klasse der Stimmenkarte, der Sonde und des Patch-Werkzeugs. Sie folgt der Auswahl</translation>
    </message>
</context>
<context>
    <name>houghlens::ChannelLayer</name>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Gradient at %1°</source>
        <translation>Gradient bei %1°</translation>
    </message>
    <message>
        <source>%1, local minimum</source>
        <translation>%1, lokales Minimum</translation>
    </message>
    <message>
        <source>%1, local maximum</source>
        <translation>%1, lokales Maximum</translation>
    </message>
    <message>
        <source>Horizontal gradient</source>
        <translation>Horizontaler Gradient</translation>
    </message>
    <message>
        <source>Vertical gradient</source>
        <translation>Vertikaler Gradient</translation>
    </message>
    <message>
        <source>Horizontal second derivative</source>
        <translation>Horizontale zweite Ableitung</translation>
    </message>
    <message>
        <source>Vertical second derivative</source>
        <translation>Vertikale zweite Ableitung</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Show one of the feature channels that the trees test, instead of the image</source>
        <translation>Statt des Bildes einen der Merkmalskanäle zeigen, die die Bäume testen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>Local Minimum</source>
        <translation>Lokales Minimum</translation>
    </message>
    <message>
        <source>Local Maximum</source>
        <translation>Lokales Maximum</translation>
    </message>
</context>
<context>
    <name>houghlens::ChartView</name>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Save the figure as PNG, SVG or PDF, or its numbers as CSV</source>
        <translation>Die Abbildung als PNG, SVG oder PDF oder ihre Zahlen als CSV speichern</translation>
    </message>
</context>
<context>
    <name>houghlens::Commands</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>houghlens::ConflictDialog</name>
    <message>
        <source>Resolve Conflicts</source>
        <translation>Konflikte lösen</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>Im Projekt</translation>
    </message>
    <message>
        <source>In the label files</source>
        <translation>In den Labeldateien</translation>
    </message>
    <message>
        <source>&amp;Keep My Edits</source>
        <translation>&amp;Meine Änderungen behalten</translation>
    </message>
    <message>
        <source>&amp;Take the Files&apos; Labels</source>
        <translation>Labels der &amp;Dateien übernehmen</translation>
    </message>
    <message>
        <source>Both sides changed these images. Choose whose labels the selected ones get.</source>
        <translation>Beide Seiten haben diese Bilder geändert. Wählen Sie, wessen Labels die ausgewählten erhalten.</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>keine Labels</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es), %1 only here</source>
        <translation>
            <numerusform>%n Box, %1 nur hier</numerusform>
            <numerusform>%n Boxen, %1 nur hier</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::CropModel</name>
    <message>
        <source>Labelled view: %1</source>
        <translation>Gelabelte Ansicht: %1</translation>
    </message>
    <message>
        <source>Estimated view: %1</source>
        <translation>Geschätzte Ansicht: %1</translation>
    </message>
    <message>
        <source>Occlusion: %1</source>
        <translation>Verdeckung: %1</translation>
    </message>
</context>
<context>
    <name>houghlens::DataMenu</name>
    <message>
        <source>&amp;Data</source>
        <translation>Da&amp;ten</translation>
    </message>
    <message>
        <source>&amp;Import Report</source>
        <translation>&amp;Importbericht</translation>
    </message>
    <message>
        <source>Make a &amp;Split…</source>
        <translation>&amp;Teilmengen bilden…</translation>
    </message>
    <message>
        <source>Edit the &amp;View Set…</source>
        <translation>&amp;Ansichtensatz bearbeiten…</translation>
    </message>
    <message>
        <source>Re&amp;link Images…</source>
        <translation>Bilder neu &amp;verknüpfen…</translation>
    </message>
    <message>
        <source>&amp;Export the Labels As</source>
        <translation>Labels &amp;exportieren als</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Make a Split</source>
        <translation>Teilmengen bilden</translation>
    </message>
    <message>
        <source>Name a New File</source>
        <translation>Neue Datei angeben</translation>
    </message>
    <message>
        <source>Directory of the Missing Images</source>
        <translation>Verzeichnis der fehlenden Bilder</translation>
    </message>
    <message>
        <source>Name a New Directory</source>
        <translation>Neues Verzeichnis benennen</translation>
    </message>
    <message numerus="yes">
        <source>%n diagnostic(s) for the data. Everything else was read.</source>
        <translation>
            <numerusform>%n Meldung zu den Daten. Alles andere wurde gelesen.</numerusform>
            <numerusform>%n Meldungen zu den Daten. Alles andere wurde gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The images that were reviewed before may have unlabelled objects of the new class. Until you review them again, they are neither its background nor scored for it.</source>
        <translation>Die zuvor gesichteten Bilder können Objekte der neuen Klasse ohne Label enthalten. Bis Sie sie erneut sichten, sind sie weder deren Hintergrund, noch werden sie dafür bewertet.</translation>
    </message>
    <message>
        <source>Mark Reviewed for &amp;All Classes</source>
        <translation>Für &amp;alle Klassen als gesichtet markieren</translation>
    </message>
    <message>
        <source>Resolve &amp;Conflicts…</source>
        <translation>&amp;Konflikte lösen…</translation>
    </message>
    <message>
        <source>&amp;Take Over the Project</source>
        <translation>&amp;Projekt übernehmen</translation>
    </message>
    <message>
        <source>&amp;Write the Edits to the Label Files</source>
        <translation>Änderungen in die Label&amp;dateien schreiben</translation>
    </message>
    <message>
        <source>Some images were changed both here and in the label files. Your edits are in effect until you choose.</source>
        <translation>Einige Bilder wurden hier und in den Labeldateien geändert. Bis Sie wählen, gelten Ihre Änderungen.</translation>
    </message>
    <message>
        <source>The reviewed images are divided into train and val, class by class.
A test split stays, and neighbouring frames stay together.
Percentage of the images for val:</source>
        <translation>Die gesichteten Bilder werden klassenweise in train und val aufgeteilt.
Eine Teilmenge test bleibt erhalten, und benachbarte Frames bleiben zusammen.
Prozentsatz der Bilder für val:</translation>
    </message>
</context>
<context>
    <name>houghlens::DetectionPanel</name>
    <message>
        <source>Detections</source>
        <translation>Detektionen</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Voting</source>
        <translation>Abstimmung</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Training. You can browse the images meanwhile.</source>
        <translation>Das Training läuft. Sie können derweil in den Bildern blättern.</translation>
    </message>
    <message>
        <source>Press Train, or open a model, to see detections.</source>
        <translation>Klicken Sie auf „Trainieren“, oder öffnen Sie ein Modell, um Detektionen zu sehen.</translation>
    </message>
    <message>
        <source>Nothing scores above the threshold. Lower it to see weaker candidates.</source>
        <translation>Kein Score liegt über der Schwelle. Senken Sie sie, um schwächere Kandidaten zu sehen.</translation>
    </message>
    <message>
        <source>Detecting…</source>
        <translation>Detektion läuft…</translation>
    </message>
    <message>
        <source>Choose an image and press Detect.</source>
        <translation>Wählen Sie ein Bild, und klicken Sie auf „Erkennen“.</translation>
    </message>
    <message>
        <source>The model was trained on this image, so it does better here than on new ones.</source>
        <translation>Das Modell wurde auf diesem Bild trainiert und ist hier daher besser als auf neuen.</translation>
    </message>
    <message>
        <source>False negatives</source>
        <translation>Falsch Negative</translation>
    </message>
    <message>
        <source>%1×%2</source>
        <translation>%1×%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n false negative(s): see why</source>
        <translation>
            <numerusform>%n falsch Negatives: Ursache ansehen</numerusform>
            <numerusform>%n falsch Negative: Ursache ansehen</numerusform>
        </translation>
    </message>
    <message>
        <source>The model lacks the chosen class. Press Train, or choose All classes.</source>
        <translation>Dem Modell fehlt die gewählte Klasse. Drücken Sie „Trainieren“ oder wählen Sie „Alle Klassen“.</translation>
    </message>
    <message>
        <source>Nothing was detected in this image.</source>
        <translation>In diesem Bild wurde nichts erkannt.</translation>
    </message>
    <message>
        <source>Detections with a lower score are hidden</source>
        <translation>Detektionen mit niedrigerem Score werden ausgeblendet</translation>
    </message>
</context>
<context>
    <name>houghlens::DetectionSetWorkspace</name>
    <message>
        <source>The model lacks the chosen class, or this split has no ground truth for it.</source>
        <translation>Dem Modell fehlt die gewählte Klasse, oder diese Teilmenge hat keine Ground Truth dafür.</translation>
    </message>
    <message>
        <source>This needs labelled images and a model. Open a data set, then press Train or open a model.</source>
        <translation>Dafür sind gelabelte Bilder und ein Modell nötig. Öffnen Sie einen Datensatz, und klicken Sie dann auf „Trainieren“ oder öffnen Sie ein Modell.</translation>
    </message>
    <message>
        <source>Detecting in all images of the split…</source>
        <translation>Detektion in allen Bildern der Teilmenge läuft…</translation>
    </message>
    <message>
        <source>Press Detect All to score the model on this split.</source>
        <translation>Klicken Sie auf „Alle erkennen“, um das Modell auf dieser Teilmenge zu bewerten.</translation>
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
        <translation>keine Labels</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>A true positive has an IoU of at least 0.5 with a ground-truth box of its class. Detections on difficult objects are ignored.</source>
        <translation>Ein richtig Positives hat eine IoU von mindestens 0,5 mit einer Ground-Truth-Box seiner Klasse. Detektionen auf schwierigen Objekten werden ignoriert.</translation>
    </message>
</context>
<context>
    <name>houghlens::DetectionsLayer</name>
    <message>
        <source>probe</source>
        <translation>Sonde</translation>
    </message>
</context>
<context>
    <name>houghlens::Editor</name>
    <message>
        <source>New Box</source>
        <translation>Neue Box</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Review State</source>
        <translation>Sichtungsstatus</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilmenge</translation>
    </message>
    <message>
        <source>View Set</source>
        <translation>Ansichtensatz</translation>
    </message>
    <message>
        <source>Relink Images</source>
        <translation>Bilder neu verknüpfen</translation>
    </message>
    <message>
        <source>The change could not be saved, so it was not made. %1</source>
        <translation>Die Änderung ließ sich nicht speichern und wurde daher nicht vorgenommen. %1</translation>
    </message>
    <message>
        <source>Edits are saved as you make them, in %1.</source>
        <translation>Änderungen werden sofort gespeichert, und zwar in %1.</translation>
    </message>
    <message>
        <source>Copy Boxes</source>
        <translation>Boxen kopieren</translation>
    </message>
    <message numerus="yes">
        <source>Merged %n image(s) that changed outside HoughLens.</source>
        <translation>
            <numerusform>%n Bild, das außerhalb von HoughLens geändert wurde, ist zusammengeführt.</numerusform>
            <numerusform>%n Bilder, die außerhalb von HoughLens geändert wurden, sind zusammengeführt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::EvaluateWorkspace</name>
    <message>
        <source>Precision and recall</source>
        <translation>Precision und Recall</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Add a Results File…</source>
        <translation>Ergebnisdatei hinzufügen…</translation>
    </message>
    <message>
        <source>Compare with another detector&apos;s COCO or MOT results for this split</source>
        <translation>Mit den COCO- oder MOT-Ergebnissen eines anderen Detektors für diese Teilmenge vergleichen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Add a Results File</source>
        <translation>Ergebnisdatei hinzufügen</translation>
    </message>
    <message>
        <source>COCO or MOT results (*.json *.txt)</source>
        <translation>COCO- oder MOT-Ergebnisse (*.json *.txt)</translation>
    </message>
    <message>
        <source>measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Recall at equal error</source>
        <translation>Recall bei gleicher Fehlerrate</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>Average Precision</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Result: %1</source>
        <translation>Ergebnis: %1</translation>
    </message>
    <message>
        <source>Median error of %1</source>
        <translation>Medianfehler von %1</translation>
    </message>
    <message>
        <source>Click the curve to set the threshold, and a crop to inspect it.</source>
        <translation>Ein Klick auf die Kurve setzt die Schwelle, ein Klick auf einen Ausschnitt öffnet ihn in „Untersuchen“.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1, on training images</source>
        <translation>%1, auf Trainingsbildern</translation>
    </message>
    <message>
        <source>Class confusion</source>
        <translation>Klassenverwechslung</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Remove Other Results</source>
        <translation>Andere Ergebnisse entfernen</translation>
    </message>
    <message>
        <source>%1, mean</source>
        <translation>%1, Mittel</translation>
    </message>
    <message>
        <source>Count error, %1</source>
        <translation>Zählfehler, %1</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n class(es)</source>
        <translation>
            <numerusform>%1, %n Klasse</numerusform>
            <numerusform>%1, %n Klassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Include training images</source>
        <translation>Trainingsbilder einbeziehen</translation>
    </message>
    <message>
        <source>Training images left out</source>
        <translation>Ausgelassene Trainingsbilder</translation>
    </message>
</context>
<context>
    <name>houghlens::EvaluationState</name>
    <message>
        <source>Importing</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>unsaved model</source>
        <translation>ungespeichertes Modell</translation>
    </message>
    <message>
        <source>%1, separate</source>
        <translation>%1, getrennt</translation>
    </message>
</context>
<context>
    <name>houghlens::ExampleStrip</name>
    <message>
        <source>Nearest training examples</source>
        <translation>Nächste Trainingsbeispiele</translation>
    </message>
    <message>
        <source>Select a detection to see the training examples that voted for it.</source>
        <translation>Wählen Sie eine Detektion, um die Trainingsbeispiele zu sehen, die für sie gestimmt haben.</translation>
    </message>
    <message>
        <source>Each with its share of the support, and under it the parts of it that voted</source>
        <translation>Jeweils mit Anteil am Träger, darunter die Teile, die abgestimmt haben</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Count only the votes from one part of the selected detection</source>
        <translation>Nur die Stimmen aus einem Teil der ausgewählten Detektion zählen</translation>
    </message>
    <message>
        <source>Brushed part</source>
        <translation>Bemalter Teil</translation>
    </message>
    <message>
        <source>Whole detection</source>
        <translation>Ganze Detektion</translation>
    </message>
    <message>
        <source>Left half</source>
        <translation>Linke Hälfte</translation>
    </message>
    <message>
        <source>Right half</source>
        <translation>Rechte Hälfte</translation>
    </message>
    <message>
        <source>Upper half</source>
        <translation>Obere Hälfte</translation>
    </message>
    <message>
        <source>Lower half</source>
        <translation>Untere Hälfte</translation>
    </message>
</context>
<context>
    <name>houghlens::ExplanationPanel</name>
    <message>
        <source>Why it fired</source>
        <translation>Warum erkannt</translation>
    </message>
    <message>
        <source>Click a detection or a false negative, or probe the votes.</source>
        <translation>Klicken Sie auf eine Detektion oder ein falsch Negatives, oder sondieren Sie die Stimmen.</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>False negative: %1</source>
        <translation>Falsch negativ: %1</translation>
    </message>
    <message>
        <source>False negative</source>
        <translation>Falsch negativ</translation>
    </message>
    <message>
        <source>The votes at the probe</source>
        <translation>Die Stimmen an der Sonde</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>The class that the votes are for</source>
        <translation>Die Klasse, der die Stimmen gelten</translation>
    </message>
    <message>
        <source>In the preview</source>
        <translation>In der Vorschau</translation>
    </message>
    <message>
        <source>Without the preview</source>
        <translation>Ohne Vorschau</translation>
    </message>
    <message>
        <source>Raw score before</source>
        <translation>Roh-Score vorher</translation>
    </message>
    <message>
        <source>Raw score</source>
        <translation>Roh-Score</translation>
    </message>
    <message>
        <source>Exactly the sum of the parts below</source>
        <translation>Genau die Summe der folgenden Teile</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>A monotonic function of the vote density</source>
        <translation>Eine monotone Funktion der Stimmendichte</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; attributes it to regions of the image</source>
        <translation>Die Ebene „%1“ ordnet ihn Bereichen des Bildes zu</translation>
    </message>
    <message>
        <source>Estimated from the training examples</source>
        <translation>Aus den Trainingsbeispielen geschätzt</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>The estimated view</source>
        <translation>Die geschätzte Ansicht</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Of the estimated view</source>
        <translation>Konfidenz der geschätzten Ansicht</translation>
    </message>
    <message>
        <source>The share of the support that comes from training examples with this view</source>
        <translation>Der Anteil am Träger, der von Trainingsbeispielen mit dieser Ansicht stammt</translation>
    </message>
    <message>
        <source>Support by view</source>
        <translation>Träger nach Ansicht</translation>
    </message>
    <message>
        <source>no view</source>
        <translation>keine Ansicht</translation>
    </message>
    <message>
        <source>Vote density</source>
        <translation>Stimmendichte</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>The share of its votes that are muted, or whose patches belong to a better detection</source>
        <translation>Der Anteil ihrer Stimmen, die stummgeschaltet sind oder deren Patches zu einer besseren Detektion gehören</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>Patches of this image that cast them</source>
        <translation>Patches dieses Bildes, die sie abgegeben haben</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Training examples of the class that those votes were learnt from</source>
        <translation>Trainingsbeispiele der Klasse, aus denen diese Stimmen gelernt wurden</translation>
    </message>
    <message>
        <source>Support radius</source>
        <translation>Trägerradius</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Votes further from the centre add nothing</source>
        <translation>Weiter vom Zentrum entfernte Stimmen tragen nichts bei</translation>
    </message>
    <message>
        <source>The votes in the support, each weighted by its agreement with the detection</source>
        <translation>Die Stimmen im Träger, jede gewichtet mit ihrer Übereinstimmung mit der Detektion</translation>
    </message>
    <message>
        <source>Votes that agree with the detection</source>
        <translation>Stimmen, die mit der Detektion übereinstimmen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>The raw score, mapped to the range from 0 to 1</source>
        <translation>Der Roh-Score, abgebildet auf den Bereich von 0 bis 1</translation>
    </message>
    <message>
        <source>Score before</source>
        <translation>Score vorher</translation>
    </message>
</context>
<context>
    <name>houghlens::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open a Fi&amp;le…</source>
        <translation>Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a Label File, an Image or a Model</source>
        <translation>Labeldatei, Bild oder Modell öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Try the &amp;Demo</source>
        <translation>&amp;Demo ausprobieren</translation>
    </message>
    <message>
        <source>Open a &amp;Model…</source>
        <translation>&amp;Modell öffnen…</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Models (*.hlm);;All files (*)</source>
        <translation>Modelle (*.hlm);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Save the Model…</source>
        <translation>Modell &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Synthetic vehicles: trains by itself and explains a detection</source>
        <translation>Synthetische Fahrzeuge: trainiert von selbst und erklärt eine Detektion</translation>
    </message>
    <message>
        <source>A project, a label file, one image or a saved model</source>
        <translation>Ein Projekt, eine Labeldatei, ein einzelnes Bild oder ein gespeichertes Modell</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>Modell speichern</translation>
    </message>
    <message>
        <source>Models (*.hlm)</source>
        <translation>Modelle (*.hlm)</translation>
    </message>
    <message>
        <source>Unsaved Model</source>
        <translation>Ungespeichertes Modell</translation>
    </message>
    <message>
        <source>The model has not been saved. Save it now?</source>
        <translation>Das Modell wurde nicht gespeichert. Jetzt speichern?</translation>
    </message>
    <message>
        <source>Open a D&amp;irectory…</source>
        <translation>&amp;Verzeichnis öffnen…</translation>
    </message>
    <message>
        <source>Open a Data Set or a Directory of Images</source>
        <translation>Datensatz oder Bildverzeichnis öffnen</translation>
    </message>
    <message>
        <source>&amp;Close the Model</source>
        <translation>Modell s&amp;chließen</translation>
    </message>
    <message>
        <source>A labelled data set, or a directory of images</source>
        <translation>Ein gelabelter Datensatz oder ein Bildverzeichnis</translation>
    </message>
    <message>
        <source>Read the &amp;Backbone from a Directory…</source>
        <translation>&amp;Backbone aus einem Verzeichnis lesen…</translation>
    </message>
    <message>
        <source>Use a local copy of DINOv2 instead of downloading it</source>
        <translation>Eine lokale Kopie von DINOv2 verwenden, statt es herunterzuladen</translation>
    </message>
    <message>
        <source>Backbone Directory</source>
        <translation>Verzeichnis des Backbones</translation>
    </message>
</context>
<context>
    <name>houghlens::FixCommands</name>
    <message>
        <source>Mute the Example</source>
        <translation>Beispiel stummschalten</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Preview the detections without the picked example&apos;s votes</source>
        <translation>Vorschau der Detektionen ohne die Stimmen des gewählten Beispiels</translation>
    </message>
    <message>
        <source>Open the Example in Its Image</source>
        <translation>Beispiel in seinem Bild öffnen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open the picked example in its image</source>
        <translation>Das gewählte Beispiel in seinem Bild öffnen</translation>
    </message>
    <message>
        <source>Annotate the Example</source>
        <translation>Beispiel labeln</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Correct the picked example&apos;s box or view</source>
        <translation>Box oder Ansicht des gewählten Beispiels korrigieren</translation>
    </message>
    <message>
        <source>Mark as a Hard Negative</source>
        <translation>Als schwieriges Negativ markieren</translation>
    </message>
    <message>
        <source>Label the selected detection as an object that was overlooked</source>
        <translation>Die ausgewählte Detektion als übersehenes Objekt labeln</translation>
    </message>
    <message>
        <source>Mute a View</source>
        <translation>Ansicht stummschalten</translation>
    </message>
    <message>
        <source>Preview the detections without the votes of a whole view</source>
        <translation>Vorschau der Detektionen ohne die Stimmen einer ganzen Ansicht</translation>
    </message>
    <message>
        <source>End the Preview</source>
        <translation>Vorschau beenden</translation>
    </message>
    <message>
        <source>This detection has a label already. Change that in Annotate.</source>
        <translation>Diese Detektion hat bereits ein Label. Ändern Sie es unter „Labeln“.</translation>
    </message>
    <message>
        <source>Not a Training Image</source>
        <translation>Kein Trainingsbild</translation>
    </message>
    <message>
        <source>Training does not use this image. If it moves to the training split it no longer counts in the test scores, and moving the model&apos;s errors out of a test split makes those scores look better than they are.</source>
        <translation>Das Training verwendet dieses Bild nicht. Wird es in die Trainings-Teilmenge verschoben, zählt es nicht mehr für die Test-Scores. Wenn Sie die Fehler des Modells aus einer Test-Teilmenge entfernen, wirken diese Scores besser, als sie sind.</translation>
    </message>
    <message>
        <source>&amp;Move It to Training</source>
        <translation>Ins Training &amp;verschieben</translation>
    </message>
    <message>
        <source>Only &amp;Label It</source>
        <translation>Nur &amp;labeln</translation>
    </message>
    <message>
        <source>Teach the next model that the selected detection is not of its class</source>
        <translation>Dem nächsten Modell beibringen, dass die gewählte Detektion nicht zu ihrer Klasse gehört</translation>
    </message>
    <message>
        <source>Label as an Object</source>
        <translation>Als Objekt labeln</translation>
    </message>
    <message>
        <source>Undo the Last Preview Step</source>
        <translation>Letzten Vorschauschritt zurücknehmen</translation>
    </message>
    <message>
        <source>Unmute everything and remove the occluders</source>
        <translation>Alle Stummschaltungen aufheben und die Verdeckungen entfernen</translation>
    </message>
</context>
<context>
    <name>houghlens::GroundTruthLayer</name>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
</context>
<context>
    <name>houghlens::GroupBrowser</name>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>By view</source>
        <translation>Nach Ansicht</translation>
    </message>
    <message>
        <source>By occlusion</source>
        <translation>Nach Verdeckung</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>Nach Klasse</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>Crops</source>
        <translation>Ausschnitte</translation>
    </message>
    <message>
        <source>There are no objects yet. Draw boxes on the Image tab.</source>
        <translation>Es gibt noch keine Objekte. Zeichnen Sie Boxen im Reiter „Bild“.</translation>
    </message>
    <message>
        <source>Export the Counts…</source>
        <translation>Zahlen exportieren…</translation>
    </message>
    <message>
        <source>%1–%2 px high</source>
        <translation>%1–%2 px hoch</translation>
    </message>
    <message>
        <source>no view</source>
        <translation>keine Ansicht</translation>
    </message>
</context>
<context>
    <name>houghlens::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>&amp;About HoughLens</source>
        <translation>Über &amp;HoughLens</translation>
    </message>
    <message>
        <source>About HoughLens</source>
        <translation>Über HoughLens</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Set the view</source>
        <translation>Ansicht setzen</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <translation>1 bis 9</translation>
    </message>
    <message>
        <source>Arrows, with Shift</source>
        <translation>Pfeiltasten, mit Umschalt</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>Am Mauszeiger zoomen</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Bild verschieben</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>HoughLens %1

A Hough voting detector that explains itself, after &quot;Backprojection Revisited&quot; by Razavi, Gall and Van Gool (ECCV 2010).</source>
        <translation>HoughLens %1

Ein Hough-Voting-Detektor, der sich selbst erklärt, nach „Backprojection Revisited“ von Razavi, Gall und Van Gool (ECCV 2010).</translation>
    </message>
    <message>
        <source>Move by 1 or 10 pixels</source>
        <translation>Um 1 oder 10 Pixel verschieben</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
</context>
<context>
    <name>houghlens::ImageListModel</name>
    <message>
        <source>unreviewed</source>
        <translation>ungesichtet</translation>
    </message>
    <message>
        <source>%1, unreviewed</source>
        <translation>%1, ungesichtet</translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation>%1 gelabelt</translation>
    </message>
    <message>
        <source>none labelled</source>
        <translation>nichts gelabelt</translation>
    </message>
    <message>
        <source>invalid labels</source>
        <translation>ungültige Labels</translation>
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
        <translation>%1 erkannt</translation>
    </message>
    <message>
        <source>none detected</source>
        <translation>nichts erkannt</translation>
    </message>
    <message>
        <source>unreviewed for %1</source>
        <translation>ungesichtet für %1</translation>
    </message>
</context>
<context>
    <name>houghlens::ImageListPanel</name>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>No images to list. Open a data set, or clear the filter.</source>
        <translation>Keine Bilder vorhanden. Öffnen Sie einen Datensatz, oder leeren Sie den Filter.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilmenge</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>In order of name</source>
        <translation>Nach Name</translation>
    </message>
    <message>
        <source>Most uncertain first</source>
        <translation>Unsicherste zuerst</translation>
    </message>
    <message>
        <source>With a model, the unreviewed images that it is least sure about can come first</source>
        <translation>Mit einem Modell können die ungesichteten Bilder zuerst erscheinen, bei denen es am unsichersten ist</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Nach Name filtern</translation>
    </message>
    <message>
        <source>All images (%1)</source>
        <translation>Alle Bilder (%1)</translation>
    </message>
    <message>
        <source>Split %1 (%2)</source>
        <translation>Teilmenge %1 (%2)</translation>
    </message>
</context>
<context>
    <name>houghlens::ImportReport</name>
    <message>
        <source>Import Report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Diagnostic</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>The labels have no diagnostics.</source>
        <translation>Zu den Labels gibt es keine Meldungen.</translation>
    </message>
    <message>
        <source>Click a diagnostic to see its line here, and its image in the window.</source>
        <translation>Klicken Sie auf eine Meldung, um hier ihre Zeile und im Fenster ihr Bild zu sehen.</translation>
    </message>
</context>
<context>
    <name>houghlens::InspectWorkspace</name>
    <message>
        <source>&amp;Inspect</source>
        <translation>&amp;Untersuchen</translation>
    </message>
    <message>
        <source>The example supports</source>
        <translation>Das Beispiel stimmt für</translation>
    </message>
    <message>
        <source>Press Detect All to list the detections that this example votes for.</source>
        <translation>Klicken Sie auf „Alle erkennen“, um die Detektionen aufzulisten, für die dieses Beispiel stimmt.</translation>
    </message>
    <message>
        <source>&amp;Detections…</source>
        <translation>&amp;Detektionen…</translation>
    </message>
    <message>
        <source>&amp;Nearest Examples…</source>
        <translation>&amp;Nächste Beispiele…</translation>
    </message>
    <message>
        <source>&amp;Similar Detections…</source>
        <translation>Ähn&amp;liche Detektionen…</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Brush: paint a part of the selected detection to see which examples explain it. Shift adds a stroke</source>
        <translation>Pinsel: Bemalen Sie einen Teil der ausgewählten Detektion, um zu sehen, welche Beispiele ihn erklären. Umschalt fügt einen Strich hinzu</translation>
    </message>
    <message>
        <source>Next Detection</source>
        <translation>Nächste Detektion</translation>
    </message>
    <message>
        <source>Previous Detection</source>
        <translation>Vorherige Detektion</translation>
    </message>
    <message>
        <source>Clear the Brush or the Selection</source>
        <translation>Pinselstriche oder Auswahl aufheben</translation>
    </message>
    <message>
        <source>Widen the Support</source>
        <translation>Träger vergrößern</translation>
    </message>
    <message>
        <source>Narrow the Support</source>
        <translation>Träger verkleinern</translation>
    </message>
    <message>
        <source>&amp;Canvas…</source>
        <translation>&amp;Bildfläche…</translation>
    </message>
    <message>
        <source>It has no vote in any likely detection of the last Detect All.</source>
        <translation>Es hat keine Stimme in einer wahrscheinlichen Detektion des letzten „Alle erkennen“.</translation>
    </message>
    <message>
        <source>&amp;Explanation…</source>
        <translation>&amp;Erklärung…</translation>
    </message>
    <message>
        <source>Select: click a detection or a false negative, and drag to pan</source>
        <translation>Auswählen: eine Detektion oder ein falsch Negatives anklicken, zum Verschieben ziehen</translation>
    </message>
    <message>
        <source>Probe: click or drag anywhere to see the support, backprojection and nearest examples of that point</source>
        <translation>Sonde: irgendwo klicken oder ziehen, um Träger, Rückprojektion und nächste Beispiele dieses Punkts zu sehen</translation>
    </message>
    <message>
        <source>Patch: point at a patch to see where it votes, and click to see its training patches</source>
        <translation>Patch: auf einen Patch zeigen, um zu sehen, wohin er stimmt, und klicken, um seine Trainingspatches zu sehen</translation>
    </message>
    <message>
        <source>Occlude</source>
        <translation>Verdecken</translation>
    </message>
    <message>
        <source>Occlude: drag over a region to preview the detections without it</source>
        <translation>Verdecken: über einen Bereich ziehen, um die Detektionen ohne ihn zu sehen</translation>
    </message>
    <message>
        <source>Next False Negative</source>
        <translation>Nächstes falsch Negatives</translation>
    </message>
    <message>
        <source>This image has no false negatives.</source>
        <translation>Dieses Bild hat keine falsch Negativen.</translation>
    </message>
</context>
<context>
    <name>houghlens::JobStatus</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>houghlens::LeafTable</name>
    <message>
        <source>Leaves of the patch</source>
        <translation>Blätter des Patches</translation>
    </message>
    <message>
        <source>Click a patch in the image.</source>
        <translation>Klicken Sie auf einen Patch im Bild.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Foreground</source>
        <translation>Vordergrund</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>The proportion of the leaf&apos;s training patches that came from objects</source>
        <translation>Der Anteil der Trainingspatches des Blatts, die von Objekten stammen</translation>
    </message>
    <message>
        <source>A leaf with a low foreground probability casts no votes, and neither does a patch that is on no edge or that was skipped</source>
        <translation>Ein Blatt mit geringer Vordergrundwahrscheinlichkeit gibt keine Stimmen ab, ebenso wenig ein Patch, der auf keiner Kante liegt oder übersprungen wurde</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Training patches in leaf %1</source>
        <translation>Trainingspatches in Blatt %1</translation>
    </message>
    <message>
        <source>The numbers are its offset from the object&apos;s centre, in pixels at the model&apos;s object size.</source>
        <translation>Die Zahlen sind sein Versatz von der Objektmitte, in Pixeln bei der Objektgröße des Modells.</translation>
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
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>The Listed Images as &amp;Frames…</source>
        <translation>Aufgelistete Bilder als &amp;Frames…</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>%1 – HoughLens</source>
        <translation>%1 – HoughLens</translation>
    </message>
    <message>
        <source>Demo (synthetic images)</source>
        <translation>Demo (synthetische Bilder)</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n frame(s) to %1.</source>
        <translation>
            <numerusform>%n Frame nach %1 geschrieben.</numerusform>
            <numerusform>%n Frames nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Work in Progress</source>
        <translation>Laufender Vorgang</translation>
    </message>
    <message>
        <source>A training or an export is still running. Stop it and quit?</source>
        <translation>Ein Training oder ein Export läuft noch. Den Vorgang abbrechen und das Programm beenden?</translation>
    </message>
    <message>
        <source>Output Directory for the Frames</source>
        <translation>Ausgabeverzeichnis für die Frames</translation>
    </message>
</context>
<context>
    <name>houghlens::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Alle %1 anzeigen</translation>
    </message>
    <message>
        <source>Show %1 of %2</source>
        <translation>%1 von %2 anzeigen</translation>
    </message>
</context>
<context>
    <name>houghlens::ModelBar</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Training Options…</source>
        <translation>Trainingsoptionen…</translation>
    </message>
    <message>
        <source>Choose the preset, more background, or single settings</source>
        <translation>Vorgabe, weiteren Hintergrund oder einzelne Einstellungen wählen</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Run the model on this image</source>
        <translation>Das Modell auf dieses Bild anwenden</translation>
    </message>
    <message>
        <source>Detect All</source>
        <translation>Alle erkennen</translation>
    </message>
    <message>
        <source>Run the model on every image of the split</source>
        <translation>Das Modell auf jedes Bild der Teilmenge anwenden</translation>
    </message>
    <message>
        <source>Detect While Browsing</source>
        <translation>Beim Blättern erkennen</translation>
    </message>
    <message>
        <source>Run the model on each image as it is shown</source>
        <translation>Das Modell auf jedes Bild anwenden, sobald es angezeigt wird</translation>
    </message>
    <message>
        <source>Detection Settings…</source>
        <translation>Detektionseinstellungen…</translation>
    </message>
    <message>
        <source>The preset to train with</source>
        <translation>Die Vorgabe für das Training</translation>
    </message>
    <message>
        <source>no labels</source>
        <translation>keine Labels</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>angepasst</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Detection Settings</source>
        <translation>Detektionseinstellungen</translation>
    </message>
    <message>
        <source>They apply to the open model at once, without training, and are not saved with it.</source>
        <translation>Sie gelten sofort und ohne Training für das geöffnete Modell und werden nicht mit ihm gespeichert.</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>Noch kein Modell</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>ungespeichert</translation>
    </message>
    <message>
        <source>Model: %1, %2, out of date</source>
        <translation>Modell: %1, %2, veraltet</translation>
    </message>
    <message>
        <source>Model: %1, %2</source>
        <translation>Modell: %1, %2</translation>
    </message>
    <message>
        <source>Train a detector for the chosen classes, on the split train if there is one</source>
        <translation>Einen Detektor für die gewählten Klassen trainieren, auf der Teilmenge train, falls vorhanden</translation>
    </message>
    <message>
        <source>The classes to train, show and count</source>
        <translation>Die Klassen, die trainiert, gezeigt und gezählt werden</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>Alle Klassen</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n Klasse</numerusform>
            <numerusform>%n Klassen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trained on %n example(s) of %1</source>
        <translation>
            <numerusform>Trainiert mit %n Beispiel von %1</numerusform>
            <numerusform>Trainiert mit %n Beispielen von %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::NearestExamplesModel</name>
    <message numerus="yes">
        <source>%n vote(s), %1 of the support</source>
        <translation>
            <numerusform>%n Stimme, %1 des Trägers</numerusform>
            <numerusform>%n Stimmen, %1 des Trägers</numerusform>
        </translation>
    </message>
    <message>
        <source>View: %1</source>
        <translation>Ansicht: %1</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Klasse: %1</translation>
    </message>
    <message>
        <source>Shown flipped horizontally, as it voted</source>
        <translation>Horizontal gespiegelt gezeigt, wie es gestimmt hat</translation>
    </message>
    <message>
        <source>Example number: %1</source>
        <translation>Beispielnummer: %1</translation>
    </message>
</context>
<context>
    <name>houghlens::ObjectPanel</name>
    <message>
        <source>Difficult</source>
        <translation>Schwierig</translation>
    </message>
    <message>
        <source>Truncated</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Type a class name</source>
        <translation>Klassennamen eingeben</translation>
    </message>
    <message>
        <source>It is neither trained on nor counted in scores, and is never background</source>
        <translation>Es wird weder zum Training verwendet noch bewertet und dient nie als Hintergrund</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, so it is not saved.</source>
        <translation>„%1“ ist keine Zahl und wird daher nicht gespeichert.</translation>
    </message>
    <message>
        <source>New boxes</source>
        <translation>Neue Boxen</translation>
    </message>
    <message>
        <source>The class of the boxes that you draw next</source>
        <translation>Die Klasse der Boxen, die Sie als Nächstes zeichnen</translation>
    </message>
    <message>
        <source>The class of the selected boxes (Ctrl+E)</source>
        <translation>Die Klasse der gewählten Boxen (Strg+E)</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
</context>
<context>
    <name>houghlens::OpposingPanel</name>
    <message>
        <source>Against</source>
        <translation>Dagegen</translation>
    </message>
    <message>
        <source>Other classes and background that match the detection&apos;s patches.</source>
        <translation>Andere Klassen und Hintergrund, die zu den Patches der Detektion passen.</translation>
    </message>
    <message>
        <source>Each with the share of the detection&apos;s patches that it took, and its matched part</source>
        <translation>Jeweils mit dem Anteil der übernommenen Patches der Detektion und dem passenden Teil</translation>
    </message>
</context>
<context>
    <name>houghlens::OutcomeBrowser</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Occlusion</source>
        <translation>Verdeckung</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Save the listed detections and objects as CSV</source>
        <translation>Die aufgelisteten Detektionen und Objekte als CSV speichern</translation>
    </message>
    <message>
        <source>Nothing fits these filters at this threshold.</source>
        <translation>Bei dieser Schwelle passt nichts zu diesen Filtern.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Any size</source>
        <translation>Jede Größe</translation>
    </message>
    <message>
        <source>Under 32 px high</source>
        <translation>Unter 32 px hoch</translation>
    </message>
    <message>
        <source>32 to 96 px high</source>
        <translation>32 bis 96 px hoch</translation>
    </message>
    <message>
        <source>96 px high or more</source>
        <translation>Ab 96 px hoch</translation>
    </message>
    <message>
        <source>Any view</source>
        <translation>Jede Ansicht</translation>
    </message>
    <message>
        <source>Any occlusion</source>
        <translation>Jede Verdeckung</translation>
    </message>
    <message>
        <source>Detections and false negatives</source>
        <translation>Detektionen und falsch Negative</translation>
    </message>
    <message>
        <source>All errors</source>
        <translation>Alle Fehler</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>Falsch Positive</translation>
    </message>
    <message>
        <source>False positives: %1</source>
        <translation>Falsch Positive: %1</translation>
    </message>
    <message>
        <source>False negatives</source>
        <translation>Falsch Negative</translation>
    </message>
    <message>
        <source>True positives</source>
        <translation>Richtig Positive</translation>
    </message>
</context>
<context>
    <name>houghlens::PatchPanel</name>
    <message>
        <source>Click a patch in the image.</source>
        <translation>Klicken Sie auf einen Patch im Bild.</translation>
    </message>
    <message>
        <source>Training patches</source>
        <translation>Trainingspatches</translation>
    </message>
    <message>
        <source>Training patches that it voted through</source>
        <translation>Trainingspatches, über die er gestimmt hat</translation>
    </message>
    <message>
        <source>The number is its share of the patch&apos;s votes. Click to open its example.</source>
        <translation>Die Zahl ist sein Anteil an den Stimmen des Patches. Ein Klick öffnet sein Beispiel.</translation>
    </message>
    <message>
        <source>This patch casts no votes.</source>
        <translation>Dieser Patch gibt keine Stimmen ab.</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
</context>
<context>
    <name>houghlens::PatchTool</name>
    <message>
        <source>no votes</source>
        <translation>keine Stimmen</translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n Stimme</numerusform>
            <numerusform>%n Stimmen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::Preview</name>
    <message numerus="yes">
        <source>%n example(s) muted</source>
        <translation>
            <numerusform>%n Beispiel stummgeschaltet</numerusform>
            <numerusform>%n Beispiele stummgeschaltet</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 muted</source>
        <translation>%1 stummgeschaltet</translation>
    </message>
    <message numerus="yes">
        <source>%n occluder(s)</source>
        <translation>
            <numerusform>%n Verdeckung</numerusform>
            <numerusform>%n Verdeckungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>houghlens::PreviewLayer</name>
    <message>
        <source>Preview, not retrained: %1</source>
        <translation>Vorschau, nicht neu trainiert: %1</translation>
    </message>
</context>
<context>
    <name>houghlens::ProposalsLayer</name>
    <message>
        <source>%1?  Y accepts, X rejects</source>
        <translation>%1?  Y nimmt an, X lehnt ab</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
</context>
<context>
    <name>houghlens::RunComparison</name>
    <message>
        <source>Kind of change</source>
        <translation>Art der Änderung</translation>
    </message>
    <message>
        <source>Errors of the first run that the second does not make</source>
        <translation>Fehler des ersten Laufs, die der zweite nicht macht</translation>
    </message>
    <message>
        <source>Errors that only the second run makes</source>
        <translation>Fehler, die nur der zweite Lauf macht</translation>
    </message>
    <message>
        <source>Errors that both runs make</source>
        <translation>Fehler, die beide Läufe machen</translation>
    </message>
    <message>
        <source>Changed errors</source>
        <translation>Geänderte Fehler</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Change the labels or the options and train again, to see here what changed.</source>
        <translation>Ändern Sie die Labels oder Optionen, und trainieren Sie erneut, um hier die Unterschiede zu sehen.</translation>
    </message>
    <message>
        <source>%1, on training images</source>
        <translation>%1, auf Trainingsbildern</translation>
    </message>
    <message>
        <source>There are none at this threshold.</source>
        <translation>Bei dieser Schwelle gibt es keine.</translation>
    </message>
    <message>
        <source>Fixed (%1)</source>
        <translation>Behoben (%1)</translation>
    </message>
    <message>
        <source>New (%1)</source>
        <translation>Neu (%1)</translation>
    </message>
    <message>
        <source>Unchanged (%1)</source>
        <translation>Unverändert (%1)</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>Applying both models to the listed split…</source>
        <translation>Beide Modelle werden auf die angezeigte Teilmenge angewendet…</translation>
    </message>
    <message>
        <source>These runs have none of the chosen classes in common.</source>
        <translation>Diese Läufe haben keine der gewählten Klassen gemeinsam.</translation>
    </message>
</context>
<context>
    <name>houghlens::RunLog</name>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
</context>
<context>
    <name>houghlens::RunsWorkspace</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>Trainiert</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>A run is out of date once its training labels or images have changed</source>
        <translation>Ein Lauf ist veraltet, sobald sich seine Trainingslabels oder -bilder geändert haben</translation>
    </message>
    <message>
        <source>On the listed split, for the runs that have been compared or evaluated</source>
        <translation>Auf der aufgelisteten Teilmenge, für bereits verglichene oder bewertete Läufe</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>It repeats this run, as long as the run is not out of date</source>
        <translation>Sie wiederholt diesen Lauf, solange er nicht veraltet ist</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Use This Model</source>
        <translation>Modell verwenden</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>The model is not kept on this computer.</source>
        <translation>Das Modell ist auf diesem Computer nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 (open)</source>
        <translation>%1 (geöffnet)</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>Delete a Run</source>
        <translation>Lauf löschen</translation>
    </message>
    <message>
        <source>Delete run %1 and its model?</source>
        <translation>Lauf %1 und sein Modell löschen?</translation>
    </message>
    <message>
        <source>Each training on this data is stored here. Press Train.</source>
        <translation>Jedes Training mit diesen Daten wird hier gespeichert. Drücken Sie „Trainieren“.</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
</context>
<context>
    <name>houghlens::SequenceBar</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step </source>
        <translation>Schritt </translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Show the listed images one after another</source>
        <translation>Die aufgelisteten Bilder nacheinander anzeigen</translation>
    </message>
    <message>
        <source>Copy this frame&apos;s boxes to the next one and go there (C)</source>
        <translation>Die Boxen dieses Frames in den nächsten kopieren und dorthin wechseln (C)</translation>
    </message>
    <message>
        <source>How many frames D, A, Play and Copy Boxes advance</source>
        <translation>Um wie viele Frames D, A, „Abspielen“ und „Boxen kopieren“ weitergehen</translation>
    </message>
    <message>
        <source>Copy Boxes to Next Frame</source>
        <translation>Boxen in den nächsten Frame kopieren</translation>
    </message>
</context>
<context>
    <name>houghlens::Session</name>
    <message>
        <source>None of the missing images is in %1.</source>
        <translation>Keines der fehlenden Bilder liegt in %1.</translation>
    </message>
    <message numerus="yes">
        <source>Found %n image(s) again.</source>
        <translation>
            <numerusform>%n Bild wiedergefunden.</numerusform>
            <numerusform>%n Bilder wiedergefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not written, because %1 cannot hold them: %2.</source>
        <translation>Nicht geschrieben, da in %1 nicht darstellbar: %2.</translation>
    </message>
    <message>
        <source>The open data has no such object in %1. Open the data that the model was trained on.</source>
        <translation>Die geöffneten Daten enthalten in %1 kein solches Objekt. Öffnen Sie die Daten, auf denen das Modell trainiert wurde.</translation>
    </message>
    <message>
        <source>The run could not be kept, so save the model. %1</source>
        <translation>Der Lauf konnte nicht aufbewahrt werden; speichern Sie daher das Modell. %1</translation>
    </message>
    <message>
        <source>It used all images.</source>
        <translation>Alle Bilder wurden verwendet.</translation>
    </message>
    <message>
        <source>It used the split %1.</source>
        <translation>Die Teilmenge %1 wurde verwendet.</translation>
    </message>
    <message>
        <source>Saved the model as %1.</source>
        <translation>Modell als %1 gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>Detected in %n image(s).</source>
        <translation>
            <numerusform>Detektion in %n Bild abgeschlossen.</numerusform>
            <numerusform>Detektion in %n Bildern abgeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Detecting</source>
        <translation>Detektion</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Relinking</source>
        <translation>Neuverknüpfung</translation>
    </message>
    <message>
        <source>Cross-validated AP: %1.</source>
        <translation>Kreuzvalidierte AP: %1.</translation>
    </message>
</context>
<context>
    <name>houghlens::ShapesLayer</name>
    <message>
        <source>difficult</source>
        <translation>schwierig</translation>
    </message>
    <message>
        <source>ignore</source>
        <translation>ignorieren</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
</context>
<context>
    <name>houghlens::SimilarPanel</name>
    <message>
        <source>Similar detections</source>
        <translation>Ähnliche Detektionen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Keep the selected detection, to compare another with it</source>
        <translation>Die ausgewählte Detektion festhalten, um eine andere mit ihr zu vergleichen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Show the selected detection beside the pinned one</source>
        <translation>Die ausgewählte Detektion neben der angehefteten anzeigen</translation>
    </message>
    <message>
        <source>Pinned. Select another detection, in any image, and press Compare.</source>
        <translation>Angeheftet. Wählen Sie in einem beliebigen Bild eine andere Detektion, und klicken Sie auf „Vergleichen“.</translation>
    </message>
    <message>
        <source>Press Detect All to have detections to compare with.</source>
        <translation>Klicken Sie auf „Alle erkennen“, um Detektionen zum Vergleichen zu erhalten.</translation>
    </message>
    <message>
        <source>Select a detection.</source>
        <translation>Wählen Sie eine Detektion.</translation>
    </message>
    <message>
        <source>In the model&apos;s gallery, labelled %1</source>
        <translation>In der Galerie des Modells, gelabelt als %1</translation>
    </message>
    <message>
        <source>The selected detection has %1 of its support. Click to compare them.</source>
        <translation>Die ausgewählte Detektion enthält %1 dieses Trägers. Klicken Sie, um beide zu vergleichen.</translation>
    </message>
    <message>
        <source>Two Detections</source>
        <translation>Zwei Detektionen</translation>
    </message>
    <message>
        <source>A detection of the last Detect All</source>
        <translation>Eine Detektion des letzten „Alle erkennen“</translation>
    </message>
</context>
<context>
    <name>houghlens::SourceSync</name>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>The label files changed, but were not merged. %1</source>
        <translation>Die Labeldateien wurden geändert, aber nicht zusammengeführt. %1</translation>
    </message>
</context>
<context>
    <name>houghlens::StartPage</name>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>HoughLens</source>
        <translation>HoughLens</translation>
    </message>
    <message>
        <source>Train a detector on your images, then see why each detection fired.</source>
        <translation>Trainieren Sie einen Detektor auf Ihren Bildern, und sehen Sie, wie jede Detektion zustande kam.</translation>
    </message>
    <message>
        <source>Or drop a directory, a label file, an image or a model on this window.</source>
        <translation>Oder ziehen Sie ein Verzeichnis, eine Labeldatei, ein Bild oder ein Modell auf dieses Fenster.</translation>
    </message>
</context>
<context>
    <name>houghlens::SupportedGrid</name>
    <message>
        <source>Detections that the example supports</source>
        <translation>Detektionen, für die das Beispiel stimmt</translation>
    </message>
    <message>
        <source>It scores %1, and has %2 of its support from this example.</source>
        <translation>Sie hat den Score %1 und bezieht %2 ihres Trägers aus diesem Beispiel.</translation>
    </message>
</context>
<context>
    <name>houghlens::TrainingDialog</name>
    <message>
        <source>Training Options</source>
        <translation>Trainingsoptionen</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Derived labels</source>
        <translation>Abgeleitete Labels</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Detektion</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>Take no background from the open data: it labels only some of its objects</source>
        <translation>Keinen Hintergrund aus den geöffneten Daten nehmen: Nur ein Teil ihrer Objekte ist gelabelt</translation>
    </message>
    <message>
        <source>Background Images</source>
        <translation>Hintergrundbilder</translation>
    </message>
    <message>
        <source>More from</source>
        <translation>Zusätzlich aus</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>Views from an angle</source>
        <translation>Ansichten aus einem Winkel</translation>
    </message>
    <message>
        <source>Keypoint distances</source>
        <translation>Keypoint-Abstände</translation>
    </message>
    <message>
        <source>Kinds of attributes</source>
        <translation>Arten der Attribute</translation>
    </message>
    <message>
        <source>A data set, or a directory of images without objects</source>
        <translation>Ein Datensatz oder ein Verzeichnis mit Bildern ohne Objekte</translation>
    </message>
</context>
<context>
    <name>houghlens::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Anzeige</translation>
    </message>
    <message>
        <source>&amp;Next Image</source>
        <translation>&amp;Nächstes Bild</translation>
    </message>
    <message>
        <source>&amp;Previous Image</source>
        <translation>&amp;Vorheriges Bild</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Hide All Layers</source>
        <translation>&amp;Alle Ebenen ausblenden</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>As the Desktop</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when HoughLens next starts. German and Chinese are model-translated.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von HoughLens. Deutsch und Chinesisch wurden von einem Sprachmodell übersetzt.</translation>
    </message>
</context>
<context>
    <name>houghlens::ViewPicker</name>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>no view</source>
        <translation>keine Ansicht</translation>
    </message>
</context>
<context>
    <name>houghlens::ViewSetDialog</name>
    <message>
        <source>View Set</source>
        <translation>Ansichtensatz</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>%1 Views</source>
        <translation>%1 Ansichten</translation>
    </message>
    <message>
        <source>Type your own names into the rows, and clear a name to remove its view. Objects keep the views that they have.</source>
        <translation>Tragen Sie eigene Namen in die Zeilen ein; löschen Sie einen Namen, um seine Ansicht zu entfernen. Objekte behalten ihre bisherigen Ansichten.</translation>
    </message>
    <message>
        <source>After a horizontal flip</source>
        <translation>Nach horizontaler Spiegelung</translation>
    </message>
</context>
<context>
    <name>houghlens::ViewsWorkspace</name>
    <message>
        <source>Sharing of votes</source>
        <translation>Geteilte Stimmen</translation>
    </message>
    <message>
        <source>View confusion</source>
        <translation>Verwechslung der Ansichten</translation>
    </message>
    <message>
        <source>By labelled occlusion</source>
        <translation>Nach gelabelter Verdeckung</translation>
    </message>
    <message>
        <source>Examples behind a cell</source>
        <translation>Beispiele zu einer Zelle</translation>
    </message>
    <message>
        <source>Measuring on the training images…</source>
        <translation>Messung auf den Trainingsbildern läuft…</translation>
    </message>
    <message>
        <source>Views from a score of %1</source>
        <translation>Ansichten ab einem Score von %1</translation>
    </message>
    <message>
        <source>Click a cell of either matrix.</source>
        <translation>Klicken Sie auf eine Zelle einer der beiden Matrizen.</translation>
    </message>
    <message>
        <source>Examples of %1 that vote for %2</source>
        <translation>Beispiele der Ansicht %1, die für %2 stimmen</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Es gibt keine.</translation>
    </message>
    <message>
        <source>Labelled %1, estimated %2: %3 of %4</source>
        <translation>Gelabelt %1, geschätzt %2: %3 von %4</translation>
    </message>
    <message>
        <source>Each row shows which views&apos; examples voted for the training objects of one view. An object&apos;s own votes are left out, but the model was trained on it.</source>
        <translation>Jede Zeile zeigt, aus welchen Ansichten die Beispiele stammen, die für die Trainingsobjekte einer Ansicht gestimmt haben. Die eigenen Stimmen eines Objekts fehlen, doch das Modell wurde mit ihm trainiert.</translation>
    </message>
    <message>
        <source>Each row shows the views estimated for the true positives with one labelled view.</source>
        <translation>Jede Zeile zeigt die geschätzten Ansichten der richtig Positiven mit einer gelabelten Ansicht.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>houghlens::VotesLayer</name>
    <message>
        <source>vote density</source>
        <translation>Stimmendichte</translation>
    </message>
</context>
<context>
    <name>houghlens::Workspaces</name>
    <message>
        <source>Annotate</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Label boxes, views and occlusion</source>
        <translation>Boxen, Ansichten und Verdeckung labeln</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Score the model, and browse its errors</source>
        <translation>Das Modell bewerten und seine Fehler durchsehen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>See how views share votes and are confused</source>
        <translation>Sehen, wie Ansichten Stimmen teilen und verwechselt werden</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Audit</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>See what changed between two trainings</source>
        <translation>Sehen, was sich zwischen zwei Trainings geändert hat</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>For&amp;ward</source>
        <translation>Vor&amp;wärts</translation>
    </message>
    <message>
        <source>See why a detection fired, or why an object is a false negative</source>
        <translation>Sehen, warum eine Detektion entstand oder ein Objekt falsch negativ ist</translation>
    </message>
    <message>
        <source>Find label errors and harmful examples</source>
        <translation>Labelfehler und schädliche Beispiele finden</translation>
    </message>
    <message>
        <source>Go back in the navigation history</source>
        <translation>Im Navigationsverlauf zurückgehen</translation>
    </message>
    <message>
        <source>Go forward in the navigation history</source>
        <translation>Im Navigationsverlauf vorwärtsgehen</translation>
    </message>
</context>
</TS>
