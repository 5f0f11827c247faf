<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Bringing" ID="240" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>An <fen>Agent</fen> or a <fen>Carrier</fen> moves, and a <fen>Theme</fen> goes along with it.
    <ex><fex name="Agent">A neighbour</fex> <t>brought</t> <fex name="Theme">plums</fex> <fex name="Goal">to our door</fex>.</ex></def-root>]]></definition>
  <FE name="Agent" coreType="Core" ID="2117">
    <definition>The one who carries it.</definition>
    <semType name="Sentient"/>
  </FE>
  <FE name="Goal" coreType="Core" ID="2118">
    <definition>Where the movement ends.</definition>
    <semType name="Goal"/>
    <excludesFE name="Area"/>
  </FE>
  <FE name="Source" coreType="Core" ID="2119">
    <definition>Where the movement starts.</definition>
    <semType name="Source"/>
    <excludesFE name="Area"/>
  </FE>
  <FE name="Path" coreType="Core" ID="2120">
    <definition>The way that the movement takes.</definition>
    <excludesFE name="Area"/>
  </FE>
  <FE name="Theme" coreType="Core" ID="2121">
    <definition>What is carried.</definition>
    <semType name="Physical_object"/>
  </FE>
  <FE name="Constant_location" coreType="Peripheral" ID="2122">
    <definition>Where the load stays during the trip.</definition>
  </FE>
  <FE name="Area" coreType="Core" ID="2123">
    <definition>The region within which things move.</definition>
  </FE>
  <FE name="Depictive" coreType="Extra-Thematic" ID="2125">
    <definition>The state of a participant meanwhile.</definition>
  </FE>
  <FE name="Distance" coreType="Peripheral" ID="2126">
    <definition>How far the movement reaches.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="2127">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Speed" coreType="Peripheral" ID="4625">
    <definition>How fast the movement is.</definition>
  </FE>
  <FE name="Purpose" coreType="Peripheral" ID="4850">
    <definition>What it is meant to achieve.</definition>
  </FE>
  <FE name="Carrier" coreType="Core" ID="4863">
    <definition>The vehicle or holder that bears the load.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="4866">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="5453">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="5454">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Explanation" coreType="Extra-Thematic" ID="10186">
    <definition>Why it happens.</definition>
  </FE>
  <FE name="Beneficiary" coreType="Extra-Thematic" ID="10246">
    <definition>The one it is done for.</definition>
  </FE>
  <FE name="Particular_iteration" coreType="Extra-Thematic" ID="10884">
    <definition>Which time in a series this is.</definition>
  </FE>
  <FE name="Frequency" coreType="Extra-Thematic" ID="10899">
    <definition>How often it happens.</definition>
  </FE>
  <FE name="Degree" coreType="Extra-Thematic" ID="10929">
    <definition>How far it goes.</definition>
  </FE>
  <FE name="Co-participant" coreType="Extra-Thematic" ID="10930">
    <definition>Someone who takes part as well.</definition>
  </FE>
  <FE name="Duration" coreType="Extra-Thematic" ID="10931">
    <definition>How long it lasts.</definition>
  </FE>
  <FE name="Period_of_iterations" coreType="Extra-Thematic" ID="13038">
    <definition>The stretch of time over which it recurs.</definition>
  </FE>
  <FEcoreSet>
    <memberFE name="Goal"/>
    <memberFE name="Source"/>
    <memberFE name="Path"/>
  </FEcoreSet>
  <FEcoreSet>
    <memberFE name="Agent"/>
    <memberFE name="Carrier"/>
  </FEcoreSet>
  <lexUnit name="bring.v" POS="V" ID="9920">
    <definition>come with</definition>
  </lexUnit>
</frame>
