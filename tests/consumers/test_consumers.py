"""The exports and the results, as Ultralytics and pycocotools read them."""

import json
import os
import random
import subprocess
import tempfile

import numpy as np
import pytest
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

WIDTH, HEIGHT = 200, 100


def run_program(*arguments):
    command = [os.environ["HOUGHLENS_PROGRAM"], *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def write_image(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("L", (WIDTH, HEIGHT), 128).save(path)


@pytest.fixture(scope="session")
def load_yolo():
    """A function that gives a data set's description and the labels of one split, by image stem."""
    with tempfile.TemporaryDirectory() as config_directory:
        os.environ.update(YOLO_CONFIG_DIR=config_directory, YOLO_OFFLINE="true")
        from ultralytics.data import utils
        from ultralytics.data.dataset import YOLODataset

        utils.check_font = lambda font: None  # it would download one

        def load_split(directory, split, task="detect"):
            description = utils.check_det_dataset(str(directory / "data.yaml"), autodownload=False)
            dataset = YOLODataset(description[split], data=description, task=task, augment=False, imgsz=64)
            for index in range(len(dataset)):
                assert dataset[index]["img"].shape[0] == 3
            return description, {os.path.basename(label["im_file"]).split(".")[0]: label for label in dataset.labels}

        yield load_split


def compute_coco_ap(labels_path, results_path):
    ground_truth = COCO(labels_path)
    evaluation = COCOeval(ground_truth, ground_truth.loadRes(str(results_path)), "bbox")
    evaluation.evaluate()
    evaluation.accumulate()
    evaluation.summarize()
    return evaluation.stats[0]


def evaluate_coco(*arguments):
    return json.loads(run_program("evaluate", *arguments, "--rule", "coco", "--json"))["ap"]


def test_ultralytics_loads_every_exported_box(tmp_path, load_yolo):
    for name in ("a.pgm", "b.png", "c.jpg", "empty.png", "unlabelled.png"):
        write_image(tmp_path / "data" / name)
    (tmp_path / "data/labels.csv").write_text(
        "filename,class,xmin,ymin,xmax,ymax,split\n"
        "a.pgm,yes,20,10,60,50,train\n"
        "b.png,a: b,150,-20,250,40,train\n"
        "empty.png,,,,,,train\n"
        "c.jpg,yes,0,0,200,100,val\n"
    )
    run_program("convert", tmp_path / "data", "--to", "yolo", "-o", tmp_path / "export")

    description, labels = load_yolo(tmp_path / "export", "train")
    assert sorted(labels) == ["a", "b", "empty"]
    assert [description["names"][int(labels[stem]["cls"][0, 0])] for stem in "ab"] == ["yes", "a: b"]
    np.testing.assert_allclose(labels["a"]["bboxes"], [[0.2, 0.3, 0.2, 0.4]], atol=1e-6)
    np.testing.assert_allclose(labels["b"]["bboxes"], [[0.875, 0.2, 0.25, 0.4]], atol=1e-6)
    assert len(labels["empty"]["bboxes"]) == 0
    assert list(load_yolo(tmp_path / "export", "val")[1]) == ["c"]


@pytest.mark.parametrize(
    ("task", "key", "description_line", "row"),
    [
        ("segment", "segments", "", "0 0.1 0.1 0.9 0.2 0.4 0.8"),
        ("pose", "keypoints", "kpt_shape: [2, 3]", "0 0.5 0.5 0.4 0.4 0.45 0.55 1 0 0 0"),
    ],
)
def test_yolo_round_trip_keeps_polygons_and_poses(tmp_path, load_yolo, task, key, description_line, row):
    source = tmp_path / "data"
    write_image(source / "images/train/a.png")
    (source / "labels/train").mkdir(parents=True)
    (source / "labels/train/a.txt").write_text(row + "\n")
    (source / "data.yaml").write_text(f"train: images/train\nval: images/train\nnames: [car]\n{description_line}\n")
    run_program("convert", source, "--to", "yolo", "-o", tmp_path / "export")

    expected, actual = (load_yolo(path, "train", task)[1]["a"] for path in (source, tmp_path / "export"))
    assert len(expected[key]) == 1
    np.testing.assert_allclose(actual[key], expected[key], atol=1e-6)
    np.testing.assert_allclose(actual["bboxes"], expected["bboxes"], atol=1e-6)


def test_pycocotools_scores_own_results_on_the_export(tmp_path):
    demo, labels, model, results = (tmp_path / name for name in ("demo", "test.json", "m.hlm", "results.json"))
    run_program("demo", "--train", 12, "--test", 6, "-o", demo)
    run_program("convert", demo, "--split", "test", "--to", "coco", "-o", labels)
    run_program("train", demo, "--preset", "paper", "--trees", 2, "-o", model)
    run_program("detect", model, demo, "-o", results)

    expected = compute_coco_ap(labels, results)
    assert expected > 0
    assert evaluate_coco(demo, results) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("seed", range(5))
def test_pycocotools_agrees_on_ties_crowds_and_dense_images(tmp_path, seed):
    generator = random.Random(seed)
    images, annotations, results = [], [], []
    for image_id in generator.sample(range(1, 99), 4):
        write_image(tmp_path / f"{image_id}.png")
        images.append({"id": image_id, "file_name": f"{image_id}.png", "width": WIDTH, "height": HEIGHT})
        for _ in range(generator.choice([3, 90])):
            box = [generator.randrange(150), generator.randrange(50), *generator.choices(range(8, 40), k=2)]
            label = {"image_id": image_id, "category_id": generator.choice([3, 7]), "bbox": box}
            is_crowd = int(generator.random() < 0.05)
            annotations.append({**label, "id": len(annotations) + 1, "area": box[2] * box[3], "iscrowd": is_crowd})
            for _ in range(3):
                moved = [value + generator.randint(-3, 3) for value in box]
                moved[2] *= generator.random() > 0.05
                results.append({**label, "bbox": moved, "score": round(generator.random(), 1)})
    categories = [{"id": 3, "name": "ant"}, {"id": 7, "name": "bee"}]
    labels_path, results_path = tmp_path / "labels.json", tmp_path / "results.json"
    labels_path.write_text(json.dumps({"images": images, "annotations": annotations, "categories": categories}))
    results_path.write_text(json.dumps(results))

    expected = compute_coco_ap(labels_path, results_path)
    assert evaluate_coco(labels_path, results_path) == pytest.approx(expected, abs=1e-9)
