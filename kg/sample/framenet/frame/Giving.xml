<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Giving" ID="139" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>A <fen>Donor</fen> hands a <fen>Theme</fen> over, and a <fen>Recipient</fen> then has it.
    <ex><fex name="Donor">The librarian</fex> <t>gave</t> <fex name="Recipient">each visitor</fex> <fex name="Theme">a map</fex>.</ex></def-root>]]></definition>
  <FE name="Donor" coreType="Core" ID="1052">
    <definition>The one who hands it over.</definition>
  </FE>
  <FE name="Recipient" coreType="Core" ID="1053">
    <definition>The one who receives it.</definition>
  </FE>
  <FE name="Theme" coreType="Core" ID="1054">
    <definition>What changes hands.</definition>
    <semType name="Physical_object"/>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="1680">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Explanation" coreType="Extra-Thematic" ID="1681">
    <definition>Why it happens.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="1682">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Purpose" coreType="Peripheral" ID="1719">
    <definition>What it is meant to achieve.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="1732">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="3539">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Circumstances" coreType="Extra-Thematic" ID="3564">
    <definition>The conditions that hold meanwhile.</definition>
  </FE>
  <FE name="Imposed_purpose" coreType="Extra-Thematic" ID="4819">
    <definition>The use that the thing is meant for.</definition>
  </FE>
  <FE name="Depictive" coreType="Extra-Thematic" ID="11956">
    <definition>The state of a participant meanwhile.</definition>
  </FE>
  <FE name="Period_of_iterations" coreType="Extra-Thematic" ID="13069">
    <definition>The stretch of time over which it recurs.</definition>
  </FE>
  <lexUnit name="give.v" POS="V" ID="4344">
    <definition>hand over</definition>
  </lexUnit>
  <lexUnit name="donate.v" POS="V" ID="5344">
    <definition>hand over for a good cause</definition>
  </lexUnit>
  <lexUnit name="donation.n" POS="N" ID="5345">
    <definition>the handing over of something for a good cause</definition>
  </lexUnit>
</frame>
