<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Closure" ID="254" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>An <fen>Agent</fen> opens or shuts a <fen>Containing_object</fen>.
    <ex><fex name="Agent">The porter</fex> <t>opened</t> <fex name="Containing_object">the trunk</fex>.</ex></def-root>]]></definition>
  <FE name="Containing_object" coreType="Core" ID="2198">
    <definition>What is opened or shut.</definition>
  </FE>
  <FE name="Agent" coreType="Core" ID="2199">
    <definition>The one who does it.</definition>
    <semType name="Sentient"/>
  </FE>
  <FE name="Fastener" coreType="Core" ID="2200">
    <definition>What keeps it shut.</definition>
  </FE>
  <FE name="Enclosed_region" coreType="Peripheral" ID="2210">
    <definition>The space inside.</definition>
  </FE>
  <FE name="Manipulator" coreType="Peripheral" ID="2211">
    <definition>The part that is handled.</definition>
  </FE>
  <FE name="Container_portal" coreType="Core" ID="2224">
    <definition>The opening itself.</definition>
  </FE>
  <FE name="Degree" coreType="Peripheral" ID="5392">
    <definition>How far it goes.</definition>
  </FE>
  <FE name="Instrument" coreType="Peripheral" ID="5393">
    <definition>The tool used.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="5394">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="5395">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="5396">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="5397">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Result" coreType="Extra-Thematic" ID="10961">
    <definition>What comes of it.</definition>
  </FE>
  <FE name="Beneficiary" coreType="Extra-Thematic" ID="10962">
    <definition>The one it is done for.</definition>
  </FE>
  <FE name="Circumstances" coreType="Extra-Thematic" ID="10963">
    <definition>The conditions that hold meanwhile.</definition>
  </FE>
  <FE name="Depictive" coreType="Extra-Thematic" ID="10964">
    <definition>The state of a participant meanwhile.</definition>
  </FE>
  <FEcoreSet>
    <memberFE name="Container_portal"/>
    <memberFE name="Containing_object"/>
  </FEcoreSet>
  <lexUnit name="open.v" POS="V" ID="4545">
    <definition>make no longer shut</definition>
  </lexUnit>
</frame>
