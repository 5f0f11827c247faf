<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Commerce_sell" ID="172" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>A <fen>Seller</fen> lets a <fen>Buyer</fen> have <fen>Goods</fen> in return for money.
    <ex><fex name="Seller">The farmer</fex> <t>sold</t> <fex name="Goods">her tractor</fex> <fex name="Buyer">to a dealer</fex>.</ex></def-root>]]></definition>
  <FE name="Buyer" coreType="Core" ID="1396">
    <definition>The one who pays.</definition>
  </FE>
  <FE name="Goods" coreType="Core" ID="1397">
    <definition>What is paid for.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="1398">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Money" coreType="Peripheral" ID="1399">
    <definition>The sum handed over.</definition>
  </FE>
  <FE name="Rate" coreType="Peripheral" ID="1400">
    <definition>The price of one unit.</definition>
  </FE>
  <FE name="Seller" coreType="Core" ID="1401">
    <definition>The one who is paid.</definition>
  </FE>
  <FE name="Unit" coreType="Peripheral" ID="1402">
    <definition>The measure that the price is set by.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="1724">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Purpose" coreType="Peripheral" ID="1725">
    <definition>What it is meant to achieve.</definition>
  </FE>
  <FE name="Explanation" coreType="Extra-Thematic" ID="1726">
    <definition>Why it happens.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="1727">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="4443">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Result" coreType="Extra-Thematic" ID="4444">
    <definition>What comes of it.</definition>
  </FE>
  <FE name="Period_of_iterations" coreType="Extra-Thematic" ID="4471">
    <definition>The stretch of time over which it recurs.</definition>
  </FE>
  <FE name="Imposed_purpose" coreType="Extra-Thematic" ID="4821">
    <definition>The use that the thing is meant for.</definition>
  </FE>
  <FE name="Back" coreType="Extra-Thematic" ID="5701">
    <definition>Marks a return to an earlier owner.</definition>
  </FE>
  <FE name="Relay" coreType="Extra-Thematic" ID="5710">
    <definition>Marks a passing on to a further owner.</definition>
  </FE>
  <lexUnit name="sell.v" POS="V" ID="2986">
    <definition>part with for money</definition>
  </lexUnit>
  <lexUnit name="sale.n" POS="N" ID="8745">
    <definition>an exchange of goods for money</definition>
  </lexUnit>
</frame>
