<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.houghlens.houghlens</id>
  <name>HoughLens</name>
  <summary>Train an object detector and see why each detection fired</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      HoughLens trains a multi-view object detector on your own images, on a CPU. It traces each detection to
      its votes and to the training examples behind them, and says why an object was missed.
    </p>
    <p>It also labels boxes, views and occlusion levels, finds faulty labels, and compares trainings.</p>
  </description>
  <launchable type="desktop-id">houghlens.desktop</launchable>
  <provides>
    <binary>houghlens</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
