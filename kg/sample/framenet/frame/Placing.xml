<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Placing" ID="62" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>An <fen>Agent</fen> moves a <fen>Theme</fen> so that it rests at a <fen>Goal</fen>.
    <ex><fex name="Agent">The cook</fex> <t>put</t> <fex name="Theme">the bread</fex> <fex name="Goal">on the shelf</fex>.</ex></def-root>]]></definition>
  <FE name="Agent" coreType="Core" ID="273">
    <definition>The one who sets it down.</definition>
    <semType name="Sentient"/>
  </FE>
  <FE name="Theme" coreType="Core" ID="274">
    <definition>What is set down.</definition>
    <semType name="Physical_object"/>
  </FE>
  <FE name="Source" coreType="Peripheral" ID="275">
    <definition>Where the movement starts.</definition>
  </FE>
  <FE name="Path" coreType="Peripheral" ID="276">
    <definition>The way that the movement takes.</definition>
  </FE>
  <FE name="Goal" coreType="Core" ID="277">
    <definition>Where the movement ends.</definition>
    <semType name="Goal"/>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="278">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Degree" coreType="Extra-Thematic" ID="731">
    <definition>How far it goes.</definition>
  </FE>
  <FE name="Depictive" coreType="Extra-Thematic" ID="733">
    <definition>The state of a participant meanwhile.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="736">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Result" coreType="Extra-Thematic" ID="737">
    <definition>What comes of it.</definition>
  </FE>
  <FE name="Duration" coreType="Extra-Thematic" ID="739">
    <definition>How long it lasts.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="741">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Explanation" coreType="Extra-Thematic" ID="742">
    <definition>Why it happens.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="743">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Area" coreType="Peripheral" ID="1964">
    <definition>The region within which things move.</definition>
  </FE>
  <FE name="Cotheme" coreType="Extra-Thematic" ID="1971">
    <definition>Something else that moves along.</definition>
  </FE>
  <FE name="Distance" coreType="Peripheral" ID="1972">
    <definition>How far the movement reaches.</definition>
  </FE>
  <FE name="Speed" coreType="Peripheral" ID="1973">
    <definition>How fast the movement is.</definition>
  </FE>
  <FE name="Cause" coreType="Core" ID="1975">
    <definition>An event or force that brings it about.</definition>
    <excludesFE name="Agent"/>
  </FE>
  <FE name="Purpose" coreType="Extra-Thematic" ID="5742">
    <definition>What it is meant to achieve.</definition>
  </FE>
  <FE name="Beneficiary" coreType="Extra-Thematic" ID="10835">
    <definition>The one it is done for.</definition>
  </FE>
  <lexUnit name="put.v" POS="V" ID="5355">
    <definition>set down somewhere</definition>
  </lexUnit>
</frame>
