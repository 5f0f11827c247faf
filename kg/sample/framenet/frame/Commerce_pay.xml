<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Commerce_pay" ID="180" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>A <fen>Buyer</fen> hands <fen>Money</fen> to a <fen>Seller</fen> in return for <fen>Goods</fen>.
    <ex><fex name="Buyer">The tenant</fex> <t>paid</t> <fex name="Seller">the plumber</fex> <fex name="Money">eighty euros</fex> <fex name="Goods">for the repair</fex>.</ex></def-root>]]></definition>
  <FE name="Buyer" coreType="Core" ID="1409">
    <definition>The one who pays.</definition>
  </FE>
  <FE name="Goods" coreType="Core" ID="1410">
    <definition>What is paid for.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="1411">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Money" coreType="Core" ID="1412">
    <definition>The sum handed over.</definition>
  </FE>
  <FE name="Rate" coreType="Core" ID="1413">
    <definition>The price of one unit.</definition>
  </FE>
  <FE name="Seller" coreType="Core" ID="1414">
    <definition>The one who is paid.</definition>
  </FE>
  <FE name="Unit" coreType="Peripheral" ID="1415">
    <definition>The measure that the price is set by.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="1728">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Purpose" coreType="Peripheral" ID="1729">
    <definition>What it is meant to achieve.</definition>
  </FE>
  <FE name="Explanation" coreType="Extra-Thematic" ID="1730">
    <definition>Why it happens.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="1731">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="4442">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Circumstances" coreType="Extra-Thematic" ID="9401">
    <definition>The conditions that hold meanwhile.</definition>
  </FE>
  <FE name="Frequency" coreType="Extra-Thematic" ID="9402">
    <definition>How often it happens.</definition>
  </FE>
  <FEcoreSet>
    <memberFE name="Rate"/>
    <memberFE name="Money"/>
  </FEcoreSet>
  <lexUnit name="pay.v" POS="V" ID="3083">
    <definition>hand over money that is owed</definition>
  </lexUnit>
  <lexUnit name="payment.n" POS="N" ID="8742">
    <definition>the handing over of money that is owed</definition>
  </lexUnit>
</frame>
