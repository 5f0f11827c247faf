<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Commerce_buy" ID="171" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>A <fen>Buyer</fen> gets <fen>Goods</fen> in return for money.
    <ex><fex name="Buyer">The school</fex> <t>bought</t> <fex name="Goods">ten desks</fex> <fex name="Seller">from a carpenter</fex>.</ex></def-root>]]></definition>
  <FE name="Buyer" coreType="Core" ID="1389">
    <definition>The one who pays.</definition>
  </FE>
  <FE name="Goods" coreType="Core" ID="1390">
    <definition>What is paid for.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="1391">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Money" coreType="Peripheral" ID="1392">
    <definition>The sum handed over.</definition>
  </FE>
  <FE name="Rate" coreType="Peripheral" ID="1393">
    <definition>The price of one unit.</definition>
  </FE>
  <FE name="Seller" coreType="Peripheral" ID="1394">
    <definition>The one who is paid.</definition>
  </FE>
  <FE name="Unit" coreType="Peripheral" ID="1395">
    <definition>The measure that the price is set by.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="1734">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Purpose" coreType="Peripheral" ID="1735">
    <definition>What it is meant to achieve.</definition>
  </FE>
  <FE name="Explanation" coreType="Extra-Thematic" ID="1736">
    <definition>Why it happens.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="1737">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="4440">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Recipient" coreType="Extra-Thematic" ID="4445">
    <definition>The one the goods are meant for.</definition>
  </FE>
  <FE name="Period_of_iterations" coreType="Extra-Thematic" ID="4470">
    <definition>The stretch of time over which it recurs.</definition>
  </FE>
  <FE name="Imposed_purpose" coreType="Extra-Thematic" ID="4822">
    <definition>The use that the thing is meant for.</definition>
  </FE>
  <lexUnit name="buy.v" POS="V" ID="2966">
    <definition>get for money</definition>
  </lexUnit>
</frame>
