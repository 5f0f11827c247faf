<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, written for this project. -->
<fullTextAnnotation xmlns="http://framenet.icsi.berkeley.edu">
  <header>
    <corpus name="Sample"><document name="maps"/></corpus>
  </header>
  <sentence sentNo="1" paragNo="1" ID="1">
    <text>The library sold its old maps to a collector .</text>
    <annotationSet status="UNANN" ID="10">
      <layer rank="1" name="PENN">
        <label start="0" end="2" name="DT"/>
        <label start="4" end="10" name="NN"/>
        <label start="12" end="15" name="VBD"/>
        <label start="17" end="19" name="PRP$"/>
        <label start="21" end="23" name="JJ"/>
        <label start="25" end="28" name="NNS"/>
        <label start="30" end="31" name="TO"/>
        <label start="33" end="33" name="DT"/>
        <label start="35" end="43" name="NN"/>
        <label start="45" end="45" name="."/>
      </layer>
    </annotationSet>
    <annotationSet status="MANUAL" ID="11" frameName="Commerce_sell" luName="sell.v">
      <layer rank="1" name="Target">
        <label start="12" end="15" name="Target"/>
      </layer>
      <layer rank="1" name="FE">
        <label start="0" end="10" name="Seller"/>
        <label start="17" end="28" name="Goods"/>
        <label start="30" end="43" name="Buyer"/>
      </layer>
      <layer rank="1" name="GF">
        <label start="0" end="10" name="Ext"/>
        <label start="17" end="28" name="Obj"/>
        <label start="30" end="43" name="Dep"/>
      </layer>
      <layer rank="1" name="PT">
        <label start="0" end="10" name="NP"/>
        <label start="17" end="28" name="NP"/>
        <label start="30" end="43" name="PP"/>
      </layer>
    </annotationSet>
  </sentence>
  <sentence sentNo="2" paragNo="1" ID="2">
    <text>The collector paid a high price .</text>
    <annotationSet status="UNANN" ID="20">
      <layer rank="1" name="PENN">
        <label start="0" end="2" name="DT"/>
        <label start="4" end="12" name="NN"/>
        <label start="14" end="17" name="VBD"/>
        <label start="19" end="19" name="DT"/>
        <label start="21" end="24" name="JJ"/>
        <label start="26" end="30" name="NN"/>
        <label start="32" end="32" name="."/>
      </layer>
    </annotationSet>
    <annotationSet status="MANUAL" ID="21" frameName="Commerce_pay" luName="pay.v">
      <layer rank="1" name="Target">
        <label start="14" end="17" name="Target"/>
      </layer>
      <layer rank="1" name="FE">
        <label start="0" end="12" name="Buyer"/>
        <label start="19" end="30" name="Money"/>
        <label itype="DNI" name="Seller"/>
        <label itype="DNI" name="Goods"/>
      </layer>
      <layer rank="1" name="GF">
        <label start="0" end="12" name="Ext"/>
        <label start="19" end="30" name="Obj"/>
      </layer>
      <layer rank="1" name="PT">
        <label start="0" end="12" name="NP"/>
        <label start="19" end="30" name="NP"/>
      </layer>
    </annotationSet>
  </sentence>
  <sentence sentNo="3" paragNo="1" ID="3">
    <text>The library was criticized for the sale .</text>
    <annotationSet status="UNANN" ID="30">
      <layer rank="1" name="PENN">
        <label start="0" end="2" name="DT"/>
        <label start="4" end="10" name="NN"/>
        <label start="12" end="14" name="VBD"/>
        <label start="16" end="25" name="VBN"/>
        <label start="27" end="29" name="IN"/>
        <label start="31" end="33" name="DT"/>
        <label start="35" end="38" name="NN"/>
        <label start="40" end="40" name="."/>
      </layer>
    </annotationSet>
    <annotationSet status="MANUAL" ID="31" frameName="Judgment_communication" luName="criticize.v">
      <layer rank="1" name="Target">
        <label start="16" end="25" name="Target"/>
      </layer>
      <layer rank="1" name="FE">
        <label start="0" end="10" name="Evaluee"/>
        <label start="27" end="38" name="Reason"/>
        <label itype="CNI" name="Communicator"/>
      </layer>
      <layer rank="1" name="GF">
        <label start="0" end="10" name="Ext"/>
        <label start="27" end="38" name="Dep"/>
      </layer>
      <layer rank="1" name="PT">
        <label start="0" end="10" name="NP"/>
        <label start="27" end="38" name="PP"/>
      </layer>
    </annotationSet>
  </sentence>
  <sentence sentNo="4" paragNo="1" ID="4">
    <text>The collector gave two maps to a school .</text>
    <annotationSet status="UNANN" ID="40">
      <layer rank="1" name="PENN">
        <label start="0" end="2" name="DT"/>
        <label start="4" end="12" name="NN"/>
        <label start="14" end="17" name="VBD"/>
        <label start="19" end="21" name="CD"/>
        <label start="23" end="26" name="NNS"/>
        <label start="28" end="29" name="TO"/>
        <label start="31" end="31" name="DT"/>
        <label start="33" end="38" name="NN"/>
        <label start="40" end="40" name="."/>
      </layer>
    </annotationSet>
    <annotationSet status="MANUAL" ID="41" frameName="Giving" luName="give.v">
      <layer rank="1" name="Target">
        <label start="14" end="17" name="Target"/>
      </layer>
      <layer rank="1" name="FE">
        <label start="0" end="12" name="Donor"/>
        <label start="19" end="26" name="Theme"/>
        <label start="28" end="38" name="Recipient"/>
      </layer>
      <layer rank="1" name="GF">
        <label start="0" end="12" name="Ext"/>
        <label start="19" end="26" name="Obj"/>
        <label start="28" end="38" name="Dep"/>
      </layer>
      <layer rank="1" name="PT">
        <label start="0" end="12" name="NP"/>
        <label start="19" end="26" name="NP"/>
        <label start="28" end="38" name="PP"/>
      </layer>
    </annotationSet>
  </sentence>
  <sentence sentNo="5" paragNo="1" ID="5">
    <text>Her family has always given generously .</text>
    <annotationSet status="UNANN" ID="50">
      <layer rank="1" name="PENN">
        <label start="0" end="2" name="PRP$"/>
        <label start="4" end="9" name="NN"/>
        <label start="11" end="13" name="VBZ"/>
        <label start="15" end="20" name="RB"/>
        <label start="22" end="26" name="VBN"/>
        <label start="28" end="37" name="RB"/>
        <label start="39" end="39" name="."/>
      </layer>
    </annotationSet>
    <annotationSet status="MANUAL" ID="51" frameName="Giving" luName="give.v">
      <layer rank="1" name="Target">
        <label start="22" end="26" name="Target"/>
      </layer>
      <layer rank="1" name="FE">
        <label start="0" end="9" name="Donor"/>
        <label start="28" end="37" name="Manner"/>
        <label itype="INI" name="Theme"/>
        <label itype="INI" name="Recipient"/>
      </layer>
      <layer rank="1" name="GF">
        <label start="0" end="9" name="Ext"/>
        <label start="28" end="37" name="Dep"/>
      </layer>
      <layer rank="1" name="PT">
        <label start="0" end="9" name="NP"/>
        <label start="28" end="37" name="AVP"/>
      </layer>
    </annotationSet>
  </sentence>
  <sentence sentNo="6" paragNo="1" ID="6">
    <text>The school bought a glass case .</text>
    <annotationSet status="UNANN" ID="60">
      <layer rank="1" name="PENN">
        <label start="0" end="2" name="DT"/>
        <label start="4" end="9" name="NN"/>
        <label start="11" end="16" name="VBD"/>
        <label start="18" end="18" name="DT"/>
        <label start="20" end="24" name="NN"/>
        <label start="26" end="29" name="NN"/>
        <label start="31" end="31" name="."/>
      </layer>
    </annotationSet>
    <annotationSet status="MANUAL" ID="61" frameName="Commerce_buy" luName="buy.v">
      <layer rank="1" name="Target">
        <label start="11" end="16" name="Target"/>
      </layer>
      <layer rank="1" name="FE">
        <label start="0" end="9" name="Buyer"/>
        <label start="18" end="29" name="Goods"/>
      </layer>
      <layer rank="1" name="GF">
        <label start="0" end="9" name="Ext"/>
        <label start="18" end="29" name="Obj"/>
      </layer>
      <layer rank="1" name="PT">
        <label start="0" end="9" name="NP"/>
        <label start="18" end="29" name="NP"/>
      </layer>
    </annotationSet>
  </sentence>
</fullTextAnnotation>
