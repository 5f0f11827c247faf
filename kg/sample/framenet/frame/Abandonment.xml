<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Abandonment" ID="2031" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>An <fen>Agent</fen> goes away and no longer looks after a <fen>Theme</fen>.
    <ex><fex name="Agent">The climbers</fex> <t>abandoned</t> <fex name="Theme">their tent</fex> <fex name="Place">on the ridge</fex>.</ex></def-root>]]></definition>
  <FE name="Agent" coreType="Core" ID="12338">
    <definition>The one who goes.</definition>
  </FE>
  <FE name="Theme" coreType="Core" ID="12339">
    <definition>What stays behind.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="12340">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="12341">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="12342">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Duration" coreType="Peripheral" ID="12343">
    <definition>How long it lasts.</definition>
  </FE>
  <FE name="Explanation" coreType="Extra-Thematic" ID="12861">
    <definition>Why it happens.</definition>
  </FE>
  <FE name="Depictive" coreType="Extra-Thematic" ID="12862">
    <definition>The state of a participant meanwhile.</definition>
  </FE>
  <FE name="Degree" coreType="Peripheral" ID="14482">
    <definition>How far it goes.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="15920">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Purpose" coreType="Peripheral" ID="15921">
    <definition>What it is meant to achieve.</definition>
  </FE>
  <FE name="Event_description" coreType="Extra-Thematic" ID="15962">
    <definition>A remark on the event as a whole.</definition>
  </FE>
  <lexUnit name="abandon.v" POS="V" ID="14839">
    <definition>go away from for good</definition>
  </lexUnit>
  <lexUnit name="leave.v" POS="V" ID="14841">
    <definition>go away without</definition>
  </lexUnit>
</frame>
