<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Departing" ID="57" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>A <fen>Theme</fen> moves away from a <fen>Source</fen>.
    <ex><fex name="Theme">The crew</fex> <t>left</t> <fex name="Source">the harbour</fex>.</ex></def-root>]]></definition>
  <FE name="Theme" coreType="Core" ID="243">
    <definition>Who or what goes away.</definition>
    <semType name="Physical_object"/>
  </FE>
  <FE name="Source" coreType="Core" ID="244">
    <definition>Where the movement starts.</definition>
    <semType name="Location"/>
  </FE>
  <FE name="Path" coreType="Peripheral" ID="245">
    <definition>The way that the movement takes.</definition>
  </FE>
  <FE name="Goal" coreType="Peripheral" ID="246">
    <definition>Where the movement ends.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="247">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="1883">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Speed" coreType="Peripheral" ID="1885">
    <definition>How fast the movement is.</definition>
  </FE>
  <FE name="Mode_of_transportation" coreType="Peripheral" ID="1886">
    <definition>The vehicle used.</definition>
  </FE>
  <FE name="Cotheme" coreType="Extra-Thematic" ID="1887">
    <definition>Something else that moves along.</definition>
  </FE>
  <FE name="Distance" coreType="Peripheral" ID="1888">
    <definition>How far the movement reaches.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="2852">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Frequency" coreType="Extra-Thematic" ID="3601">
    <definition>How often it happens.</definition>
  </FE>
  <FE name="Journey" coreType="Extra-Thematic" ID="3602">
    <definition>The trip that it belongs to.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="3603">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Depictive" coreType="Extra-Thematic" ID="3604">
    <definition>The state of a participant meanwhile.</definition>
  </FE>
  <FE name="Explanation" coreType="Extra-Thematic" ID="3605">
    <definition>Why it happens.</definition>
  </FE>
  <FE name="Purpose" coreType="Peripheral" ID="4660">
    <definition>What it is meant to achieve.</definition>
  </FE>
  <FE name="Duration_of_final_state" coreType="Extra-Thematic" ID="9429">
    <definition>How long the outcome lasts.</definition>
  </FE>
  <FE name="Iterations" coreType="Extra-Thematic" ID="10060">
    <definition>How many times it happens.</definition>
  </FE>
  <FE name="Circumstances" coreType="Extra-Thematic" ID="10061">
    <definition>The conditions that hold meanwhile.</definition>
  </FE>
  <FE name="Re-encoding" coreType="Extra-Thematic" ID="10074">
    <definition>A wider description of the same act.</definition>
  </FE>
  <FE name="Containing_event" coreType="Extra-Thematic" ID="10075">
    <definition>The larger event that it is part of.</definition>
  </FE>
  <FE name="Event_description" coreType="Extra-Thematic" ID="11241">
    <definition>A remark on the event as a whole.</definition>
  </FE>
  <lexUnit name="leave.v" POS="V" ID="8622">
    <definition>go away from</definition>
  </lexUnit>
</frame>
