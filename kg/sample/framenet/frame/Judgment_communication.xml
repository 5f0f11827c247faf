<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Judgment_communication" ID="219" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>A <fen>Communicator</fen> tells others what they think of an <fen>Evaluee</fen>, good or bad.
    <ex><fex name="Communicator">The auditors</fex> <t>criticized</t> <fex name="Evaluee">the council</fex> <fex name="Reason">for the delay</fex>.</ex></def-root>]]></definition>
  <FE name="Addressee" coreType="Peripheral" ID="1770">
    <definition>The one who is told.</definition>
  </FE>
  <FE name="Communicator" coreType="Core" ID="1771">
    <definition>The one who voices the opinion.</definition>
    <semType name="Sentient"/>
  </FE>
  <FE name="Medium" coreType="Core" ID="1772">
    <definition>The text or channel that carries the opinion.</definition>
  </FE>
  <FE name="Topic" coreType="Core" ID="1774">
    <definition>The matter that the opinion concerns.</definition>
  </FE>
  <FE name="Degree" coreType="Extra-Thematic" ID="1775">
    <definition>How far it goes.</definition>
  </FE>
  <FE name="Evaluee" coreType="Core" ID="1777">
    <definition>Who or what the opinion is about.</definition>
  </FE>
  <FE name="Expressor" coreType="Core" ID="1778">
    <definition>A look or gesture that conveys the opinion.</definition>
    <excludesFE name="Communicator"/>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="1779">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="1780">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Reason" coreType="Core" ID="1781">
    <definition>Why the opinion is held.</definition>
    <semType name="State_of_affairs"/>
  </FE>
  <FE name="Role" coreType="Extra-Thematic" ID="1782">
    <definition>The capacity in which someone is judged.</definition>
  </FE>
  <FE name="Result" coreType="Extra-Thematic" ID="3710">
    <definition>What comes of it.</definition>
  </FE>
  <FE name="Depictive" coreType="Extra-Thematic" ID="3719">
    <definition>The state of a participant meanwhile.</definition>
  </FE>
  <FE name="Grounds" coreType="Extra-Thematic" ID="4537">
    <definition>The evidence relied on.</definition>
  </FE>
  <FE name="Extent_of_acclaim" coreType="Extra-Thematic" ID="4538">
    <definition>How widely the opinion is shared.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="4816">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="4817">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Internal_cause" coreType="Extra-Thematic" ID="4818">
    <definition>The state of mind behind it.</definition>
  </FE>
  <FE name="Frequency" coreType="Extra-Thematic" ID="7521">
    <definition>How often it happens.</definition>
  </FE>
  <FEcoreSet>
    <memberFE name="Expressor"/>
    <memberFE name="Communicator"/>
    <memberFE name="Medium"/>
  </FEcoreSet>
  <FEcoreSet>
    <memberFE name="Reason"/>
    <memberFE name="Topic"/>
  </FEcoreSet>
  <lexUnit name="criticize.v" POS="V" ID="7388">
    <definition>find fault with</definition>
  </lexUnit>
  <lexUnit name="criticism.n" POS="N" ID="7387">
    <definition>the finding of fault</definition>
  </lexUnit>
</frame>
