<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Experiencer_focus" ID="48" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>An <fen>Experiencer</fen> has a feeling about some <fen>Content</fen>.
    <ex><fex name="Experiencer">The children</fex> <t>like</t> <fex name="Content">the new park</fex>.</ex></def-root>]]></definition>
  <FE name="Experiencer" coreType="Core" ID="201">
    <definition>The one who feels it.</definition>
    <semType name="Sentient"/>
  </FE>
  <FE name="Content" coreType="Core" ID="202">
    <definition>What the feeling is about.</definition>
    <semType name="Content"/>
  </FE>
  <FE name="Explanation" coreType="Extra-Thematic" ID="203">
    <definition>Why it happens.</definition>
  </FE>
  <FE name="Degree" coreType="Peripheral" ID="2137">
    <definition>How far it goes.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="2138">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Expressor" coreType="Core-Unexpressed" ID="3391">
    <definition>A look or gesture that shows the feeling.</definition>
  </FE>
  <FE name="Parameter" coreType="Extra-Thematic" ID="3394">
    <definition>The respect in which it holds.</definition>
  </FE>
  <FE name="Topic" coreType="Core" ID="3406">
    <definition>The general area of the feeling.</definition>
  </FE>
  <FE name="State" coreType="Core-Unexpressed" ID="3417">
    <definition>The lasting condition of the one who feels it.</definition>
  </FE>
  <FE name="Event" coreType="Core" ID="3449">
    <definition>The occasion that is coloured by the feeling.</definition>
    <semType name="State_of_affairs"/>
  </FE>
  <FE name="Circumstances" coreType="Extra-Thematic" ID="3493">
    <definition>The conditions that hold meanwhile.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="6502">
    <definition>When it happens.</definition>
  </FE>
  <FEcoreSet>
    <memberFE name="Topic"/>
    <memberFE name="Content"/>
  </FEcoreSet>
  <FEcoreSet>
    <memberFE name="Event"/>
    <memberFE name="Experiencer"/>
    <memberFE name="Expressor"/>
    <memberFE name="State"/>
  </FEcoreSet>
  <lexUnit name="like.v" POS="V" ID="877">
    <definition>feel warmly about</definition>
  </lexUnit>
</frame>
