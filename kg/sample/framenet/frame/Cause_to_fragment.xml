<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Cause_to_fragment" ID="414" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>An <fen>Agent</fen> makes a <fen>Whole_patient</fen> come apart into <fen>Pieces</fen>.
    <ex><fex name="Agent">The mason</fex> <t>broke</t> <fex name="Whole_patient">the slab</fex> <fex name="Pieces">into four pieces</fex>.</ex></def-root>]]></definition>
  <FE name="Agent" coreType="Core" ID="3802">
    <definition>The one who does it.</definition>
    <semType name="Sentient"/>
    <excludesFE name="Cause"/>
  </FE>
  <FE name="Instrument" coreType="Peripheral" ID="3803">
    <definition>The tool used.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="3804">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="3805">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Whole_patient" coreType="Core" ID="3806">
    <definition>What was in one piece.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="3807">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Purpose" coreType="Extra-Thematic" ID="3808">
    <definition>What it is meant to achieve.</definition>
  </FE>
  <FE name="Explanation" coreType="Extra-Thematic" ID="3809">
    <definition>Why it happens.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="3810">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Pieces" coreType="Core" ID="3812">
    <definition>The parts that result.</definition>
  </FE>
  <FE name="Degree" coreType="Peripheral" ID="3813">
    <definition>How far it goes.</definition>
  </FE>
  <FE name="Subregion" coreType="Extra-Thematic" ID="3834">
    <definition>The part that is affected.</definition>
  </FE>
  <FE name="Result" coreType="Extra-Thematic" ID="3835">
    <definition>What comes of it.</definition>
  </FE>
  <FE name="Resistant_surface" coreType="Peripheral" ID="3836">
    <definition>What it is struck against.</definition>
  </FE>
  <FE name="Cause" coreType="Core" ID="9819">
    <definition>An event or force that brings it about.</definition>
  </FE>
  <lexUnit name="break.v" POS="V" ID="7581">
    <definition>make come apart</definition>
  </lexUnit>
</frame>
