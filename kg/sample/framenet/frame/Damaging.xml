<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Damaging" ID="415" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>An <fen>Agent</fen> or a <fen>Cause</fen> leaves a <fen>Patient</fen> in a worse state.
    <ex><fex name="Agent">The movers</fex> <t>damaged</t> <fex name="Patient">the piano</fex>.</ex></def-root>]]></definition>
  <FE name="Agent" coreType="Core" ID="3817">
    <definition>The one who does it.</definition>
    <semType name="Sentient"/>
    <excludesFE name="Cause"/>
  </FE>
  <FE name="Degree" coreType="Peripheral" ID="3818">
    <definition>How far it goes.</definition>
  </FE>
  <FE name="Instrument" coreType="Peripheral" ID="3819">
    <definition>The tool used.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="3820">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="3821">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="3823">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Purpose" coreType="Extra-Thematic" ID="3824">
    <definition>What it is meant to achieve.</definition>
  </FE>
  <FE name="Explanation" coreType="Extra-Thematic" ID="3825">
    <definition>Why it happens.</definition>
  </FE>
  <FE name="Subregion" coreType="Extra-Thematic" ID="3826">
    <definition>The part that is affected.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="3827">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Patient" coreType="Core" ID="3828">
    <definition>What is harmed.</definition>
  </FE>
  <FE name="Character_of_end_state" coreType="Extra-Thematic" ID="7418">
    <definition>What the outcome is like.</definition>
  </FE>
  <FE name="Result" coreType="Extra-Thematic" ID="7452">
    <definition>What comes of it.</definition>
  </FE>
  <FE name="Cause" coreType="Core" ID="9821">
    <definition>An event or force that brings it about.</definition>
  </FE>
  <lexUnit name="damage.v" POS="V" ID="7594">
    <definition>make worse</definition>
  </lexUnit>
  <lexUnit name="damage.n" POS="N" ID="14650">
    <definition>harm done to a thing</definition>
  </lexUnit>
</frame>
