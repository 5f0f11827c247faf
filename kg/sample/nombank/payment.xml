<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of NomBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="payment">
    <roleset id="payment.01" name="the handing over of money that is owed" source="verb-pay.01">
      <roles>
        <role descr="the buyer or payer" n="0"/>
        <role descr="the money handed over" n="1"/>
        <role descr="the seller or payee" n="2"/>
        <role descr="the goods paid for" n="3"/>
      </roles>
      <example>
        <text>the tenant's payment of eighty euros to the plumber</text>
        <arg n="0">the tenant's</arg>
        <rel>payment</rel>
        <arg n="1">of eighty euros</arg>
        <arg n="2">to the plumber</arg>
      </example>
    </roleset>
  </predicate>
</frameset>
