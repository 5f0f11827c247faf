<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. The names and relations follow it. -->
<frameRelations xmlns="http://framenet.icsi.berkeley.edu">
  <frameRelationType name="Inheritance">
    <frameRelation subFrameName="Commerce_sell" superFrameName="Giving">
      <FERelation subFEName="Buyer" superFEName="Recipient"/>
      <FERelation subFEName="Goods" superFEName="Theme"/>
      <FERelation subFEName="Seller" superFEName="Donor"/>
      <FERelation subFEName="Place" superFEName="Place"/>
      <FERelation subFEName="Purpose" superFEName="Purpose"/>
      <FERelation subFEName="Explanation" superFEName="Explanation"/>
      <FERelation subFEName="Time" superFEName="Time"/>
      <FERelation subFEName="Means" superFEName="Means"/>
      <FERelation subFEName="Manner" superFEName="Manner"/>
      <FERelation subFEName="Period_of_iterations" superFEName="Period_of_iterations"/>
    </frameRelation>
    <frameRelation subFrameName="Commerce_pay" superFrameName="Giving">
      <FERelation subFEName="Buyer" superFEName="Donor"/>
      <FERelation subFEName="Money" superFEName="Theme"/>
      <FERelation subFEName="Seller" superFEName="Recipient"/>
      <FERelation subFEName="Place" superFEName="Place"/>
      <FERelation subFEName="Purpose" superFEName="Purpose"/>
      <FERelation subFEName="Explanation" superFEName="Explanation"/>
      <FERelation subFEName="Time" superFEName="Time"/>
      <FERelation subFEName="Means" superFEName="Means"/>
      <FERelation subFEName="Manner" superFEName="Manner"/>
    </frameRelation>
  </frameRelationType>
</frameRelations>
