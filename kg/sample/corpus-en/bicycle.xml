<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, written for this project. -->
<corpus corpusname="bicycle" xml:lang="en">
  <body>
    <s id="s1">
      <graph root="s1_505">
        <terminals>
          <t id="s1_1" word="Mara" lemma="Mara" pos="NNP"/>
          <t id="s1_2" word="brought" lemma="bring" pos="VBD"/>
          <t id="s1_3" word="her" lemma="her" pos="PRP$"/>
          <t id="s1_4" word="bicycle" lemma="bicycle" pos="NN"/>
          <t id="s1_5" word="to" lemma="to" pos="TO"/>
          <t id="s1_6" word="the" lemma="the" pos="DT"/>
          <t id="s1_7" word="workshop" lemma="workshop" pos="NN"/>
          <t id="s1_8" word="." lemma="." pos="."/>
        </terminals>
        <nonterminals>
          <nt id="s1_500" cat="NP"><edge label="--" idref="s1_1"/></nt>
          <nt id="s1_501" cat="NP"><edge label="--" idref="s1_3"/><edge label="--" idref="s1_4"/></nt>
          <nt id="s1_502" cat="NP"><edge label="--" idref="s1_6"/><edge label="--" idref="s1_7"/></nt>
          <nt id="s1_503" cat="PP"><edge label="--" idref="s1_5"/><edge label="--" idref="s1_502"/></nt>
          <nt id="s1_504" cat="VP"><edge label="--" idref="s1_2"/><edge label="--" idref="s1_501"/><edge label="--" idref="s1_503"/></nt>
          <nt id="s1_505" cat="S"><edge label="--" idref="s1_500"/><edge label="--" idref="s1_504"/><edge label="--" idref="s1_8"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Bringing" id="s1_f1">
            <target><fenode idref="s1_2"/></target>
            <fe name="Agent" id="s1_f1_e1"><fenode idref="s1_500"/></fe>
            <fe name="Theme" id="s1_f1_e2"><fenode idref="s1_501"/></fe>
            <fe name="Goal" id="s1_f1_e3"><fenode idref="s1_503"/></fe>
            <fe name="Source" id="s1_f1_e4"><flag name="Non_resolvable"/><flag name="Lexical_licensor"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s2">
      <graph root="s2_505">
        <terminals>
          <t id="s2_1" word="The" lemma="the" pos="DT"/>
          <t id="s2_2" word="mechanic" lemma="mechanic" pos="NN"/>
          <t id="s2_3" word="put" lemma="put" pos="VBD"/>
          <t id="s2_4" word="it" lemma="it" pos="PRP"/>
          <t id="s2_5" word="on" lemma="on" pos="IN"/>
          <t id="s2_6" word="a" lemma="a" pos="DT"/>
          <t id="s2_7" word="stand" lemma="stand" pos="NN"/>
          <t id="s2_8" word="." lemma="." pos="."/>
        </terminals>
        <nonterminals>
          <nt id="s2_500" cat="NP"><edge label="--" idref="s2_1"/><edge label="--" idref="s2_2"/></nt>
          <nt id="s2_501" cat="NP"><edge label="--" idref="s2_4"/></nt>
          <nt id="s2_502" cat="NP"><edge label="--" idref="s2_6"/><edge label="--" idref="s2_7"/></nt>
          <nt id="s2_503" cat="PP"><edge label="--" idref="s2_5"/><edge label="--" idref="s2_502"/></nt>
          <nt id="s2_504" cat="VP"><edge label="--" idref="s2_3"/><edge label="--" idref="s2_501"/><edge label="--" idref="s2_503"/></nt>
          <nt id="s2_505" cat="S"><edge label="--" idref="s2_500"/><edge label="--" idref="s2_504"/><edge label="--" idref="s2_8"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Placing" id="s2_f1">
            <target><fenode idref="s2_3"/></target>
            <fe name="Agent" id="s2_f1_e1"><fenode idref="s2_500"/></fe>
            <fe name="Theme" id="s2_f1_e2"><fenode idref="s2_501"/></fe>
            <fe name="Goal" id="s2_f1_e3"><fenode idref="s2_503"/></fe>
          </frame>
          <frame name="Coreference" id="s2_f2">
            <target><fenode idref="s2_501"/></target>
            <fe name="Current" id="s2_f2_e1"><fenode idref="s2_501"/></fe>
            <fe name="Coreferent" id="s2_f2_e2"><fenode idref="s1_501"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s3">
      <graph root="s3_505">
        <terminals>
          <t id="s3_1" word="A" lemma="a" pos="DT"/>
          <t id="s3_2" word="new" lemma="new" pos="JJ"/>
          <t id="s3_3" word="chain" lemma="chain" pos="NN"/>
          <t id="s3_4" word="was" lemma="be" pos="VBD"/>
          <t id="s3_5" word="put" lemma="put" pos="VBN"/>
          <t id="s3_6" word="on" lemma="on" pos="IN"/>
          <t id="s3_7" word="it" lemma="it" pos="PRP"/>
          <t id="s3_8" word="." lemma="." pos="."/>
        </terminals>
        <nonterminals>
          <nt id="s3_500" cat="NP"><edge label="--" idref="s3_1"/><edge label="--" idref="s3_2"/><edge label="--" idref="s3_3"/></nt>
          <nt id="s3_501" cat="NP"><edge label="--" idref="s3_7"/></nt>
          <nt id="s3_502" cat="PP"><edge label="--" idref="s3_6"/><edge label="--" idref="s3_501"/></nt>
          <nt id="s3_503" cat="VP"><edge label="--" idref="s3_5"/><edge label="--" idref="s3_502"/></nt>
          <nt id="s3_504" cat="VP"><edge label="--" idref="s3_4"/><edge label="--" idref="s3_503"/></nt>
          <nt id="s3_505" cat="S"><edge label="--" idref="s3_500"/><edge label="--" idref="s3_504"/><edge label="--" idref="s3_8"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Placing" id="s3_f1">
            <target><fenode idref="s3_5"/></target>
            <fe name="Agent" id="s3_f1_e1"><fenode idref="s2_500"/><flag name="Resolvable"/><flag name="Constructional_licensor"/></fe>
            <fe name="Theme" id="s3_f1_e2"><fenode idref="s3_500"/></fe>
            <fe name="Goal" id="s3_f1_e3"><fenode idref="s3_502"/></fe>
          </frame>
          <frame name="Coreference" id="s3_f2">
            <target><fenode idref="s3_501"/></target>
            <fe name="Current" id="s3_f2_e1"><fenode idref="s3_501"/></fe>
            <fe name="Coreferent" id="s3_f2_e2"><fenode idref="s2_501"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s4">
      <graph root="s4_503">
        <terminals>
          <t id="s4_1" word="Mara" lemma="Mara" pos="NNP"/>
          <t id="s4_2" word="paid" lemma="pay" pos="VBD"/>
          <t id="s4_3" word="twenty" lemma="twenty" pos="CD"/>
          <t id="s4_4" word="pounds" lemma="pound" pos="NNS"/>
          <t id="s4_5" word="." lemma="." pos="."/>
        </terminals>
        <nonterminals>
          <nt id="s4_500" cat="NP"><edge label="--" idref="s4_1"/></nt>
          <nt id="s4_501" cat="NP"><edge label="--" idref="s4_3"/><edge label="--" idref="s4_4"/></nt>
          <nt id="s4_502" cat="VP"><edge label="--" idref="s4_2"/><edge label="--" idref="s4_501"/></nt>
          <nt id="s4_503" cat="S"><edge label="--" idref="s4_500"/><edge label="--" idref="s4_502"/><edge label="--" idref="s4_5"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Commerce_pay" id="s4_f1">
            <target><fenode idref="s4_2"/></target>
            <fe name="Buyer" id="s4_f1_e1"><fenode idref="s4_500"/></fe>
            <fe name="Money" id="s4_f1_e2"><fenode idref="s4_501"/></fe>
            <fe name="Seller" id="s4_f1_e3"><fenode idref="s2_500"/><flag name="Resolvable"/><flag name="Lexical_licensor"/></fe>
            <fe name="Goods" id="s4_f1_e4"><fenode idref="s3_500"/><flag name="Resolvable"/><flag name="Lexical_licensor"/></fe>
          </frame>
          <frame name="Coreference" id="s4_f2">
            <target><fenode idref="s4_500"/></target>
            <fe name="Current" id="s4_f2_e1"><fenode idref="s4_500"/></fe>
            <fe name="Coreferent" id="s4_f2_e2"><fenode idref="s1_500"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s5">
      <graph root="s5_504">
        <terminals>
          <t id="s5_1" word="He" lemma="he" pos="PRP"/>
          <t id="s5_2" word="gave" lemma="give" pos="VBD"/>
          <t id="s5_3" word="her" lemma="she" pos="PRP"/>
          <t id="s5_4" word="some" lemma="some" pos="DT"/>
          <t id="s5_5" word="advice" lemma="advice" pos="NN"/>
          <t id="s5_6" word="." lemma="." pos="."/>
        </terminals>
        <nonterminals>
          <nt id="s5_500" cat="NP"><edge label="--" idref="s5_1"/></nt>
          <nt id="s5_501" cat="NP"><edge label="--" idref="s5_3"/></nt>
          <nt id="s5_502" cat="NP"><edge label="--" idref="s5_4"/><edge label="--" idref="s5_5"/></nt>
          <nt id="s5_503" cat="VP"><edge label="--" idref="s5_2"/><edge label="--" idref="s5_501"/><edge label="--" idref="s5_502"/></nt>
          <nt id="s5_504" cat="S"><edge label="--" idref="s5_500"/><edge label="--" idref="s5_503"/><edge label="--" idref="s5_6"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Giving" id="s5_f1">
            <target><fenode idref="s5_2"/></target>
            <fe name="Donor" id="s5_f1_e1"><fenode idref="s5_500"/></fe>
            <fe name="Recipient" id="s5_f1_e2"><fenode idref="s5_501"/></fe>
            <fe name="Theme" id="s5_f1_e3"><fenode idref="s5_502"/><flag name="Misfit"/></fe>
          </frame>
          <frame name="Coreference" id="s5_f2">
            <target><fenode idref="s5_500"/></target>
            <fe name="Current" id="s5_f2_e1"><fenode idref="s5_500"/></fe>
            <fe name="Coreferent" id="s5_f2_e2"><fenode idref="s2_500"/></fe>
          </frame>
          <frame name="Coreference" id="s5_f3">
            <target><fenode idref="s5_501"/></target>
            <fe name="Current" id="s5_f3_e1"><fenode idref="s5_501"/></fe>
            <fe name="Coreferent" id="s5_f3_e2"><fenode idref="s4_500"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s6">
      <graph root="s6_504">
        <terminals>
          <t id="s6_1" word="She" lemma="she" pos="PRP"/>
          <t id="s6_2" word="left" lemma="leave" pos="VBD"/>
          <t id="s6_3" word="at" lemma="at" pos="IN"/>
          <t id="s6_4" word="noon" lemma="noon" pos="NN"/>
          <t id="s6_5" word="." lemma="." pos="."/>
        </terminals>
        <nonterminals>
          <nt id="s6_500" cat="NP"><edge label="--" idref="s6_1"/></nt>
          <nt id="s6_501" cat="NP"><edge label="--" idref="s6_4"/></nt>
          <nt id="s6_502" cat="PP"><edge label="--" idref="s6_3"/><edge label="--" idref="s6_501"/></nt>
          <nt id="s6_503" cat="VP"><edge label="--" idref="s6_2"/><edge label="--" idref="s6_502"/></nt>
          <nt id="s6_504" cat="S"><edge label="--" idref="s6_500"/><edge label="--" idref="s6_503"/><edge label="--" idref="s6_5"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Departing" id="s6_f1">
            <target><fenode idref="s6_2"/></target>
            <fe name="Theme" id="s6_f1_e1"><fenode idref="s6_500"/></fe>
            <fe name="Source" id="s6_f1_e2"><fenode idref="s1_502"/><flag name="Resolvable"/><flag name="Lexical_licensor"/></fe>
            <fe name="Time" id="s6_f1_e3"><fenode idref="s6_502"/></fe>
          </frame>
          <frame name="Coreference" id="s6_f2">
            <target><fenode idref="s6_500"/></target>
            <fe name="Current" id="s6_f2_e1"><fenode idref="s6_500"/></fe>
            <fe name="Coreferent" id="s6_f2_e2"><fenode idref="s5_501"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s7">
      <graph root="s7_503">
        <terminals>
          <t id="s7_1" word="Patience" lemma="patience" pos="NN"/>
          <t id="s7_2" word="always" lemma="always" pos="RB"/>
          <t id="s7_3" word="pays" lemma="pay" pos="VBZ"/>
          <t id="s7_4" word="." lemma="." pos="."/>
        </terminals>
        <nonterminals>
          <nt id="s7_500" cat="NP"><edge label="--" idref="s7_1"/></nt>
          <nt id="s7_501" cat="ADVP"><edge label="--" idref="s7_2"/></nt>
          <nt id="s7_502" cat="VP"><edge label="--" idref="s7_3"/></nt>
          <nt id="s7_503" cat="S"><edge label="--" idref="s7_500"/><edge label="--" idref="s7_501"/><edge label="--" idref="s7_502"/><edge label="--" idref="s7_4"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Commerce_pay" id="s7_f1">
            <target><fenode idref="s7_3"/></target>
            <fe name="Buyer" id="s7_f1_e1"><fenode idref="s7_500"/><flag name="Misfit"/></fe>
            <fe name="Seller" id="s7_f1_e2"><flag name="Non_resolvable"/><flag name="Lexical_licensor"/></fe>
            <flag name="NgFNS"/>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s8">
      <graph root="s8_504">
        <terminals>
          <t id="s8_1" word="She" lemma="she" pos="PRP"/>
          <t id="s8_2" word="gave" lemma="give" pos="VBD"/>
          <t id="s8_3" word="the" lemma="the" pos="DT"/>
          <t id="s8_4" word="old" lemma="old" pos="JJ"/>
          <t id="s8_5" word="chain" lemma="chain" pos="NN"/>
          <t id="s8_6" word="away" lemma="away" pos="RP"/>
          <t id="s8_7" word="." lemma="." pos="."/>
        </terminals>
        <nonterminals>
          <nt id="s8_500" cat="NP"><edge label="--" idref="s8_1"/></nt>
          <nt id="s8_501" cat="NP"><edge label="--" idref="s8_3"/><edge label="--" idref="s8_4"/><edge label="--" idref="s8_5"/></nt>
          <nt id="s8_502" cat="PRT"><edge label="--" idref="s8_6"/></nt>
          <nt id="s8_503" cat="VP"><edge label="--" idref="s8_2"/><edge label="--" idref="s8_501"/><edge label="--" idref="s8_502"/></nt>
          <nt id="s8_504" cat="S"><edge label="--" idref="s8_500"/><edge label="--" idref="s8_503"/><edge label="--" idref="s8_7"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Giving" id="s8_f1">
            <target><fenode idref="s8_2"/></target>
            <fe name="Donor" id="s8_f1_e1"><fenode idref="s8_500"/></fe>
            <fe name="Theme" id="s8_f1_e2"><fenode idref="s8_501"/></fe>
            <fe name="Recipient" id="s8_f1_e3"><flag name="Non_resolvable"/><flag name="Lexical_licensor"/></fe>
          </frame>
          <frame name="Coreference" id="s8_f2">
            <target><fenode idref="s8_500"/></target>
            <fe name="Current" id="s8_f2_e1"><fenode idref="s8_500"/></fe>
            <fe name="Coreferent" id="s8_f2_e2"><fenode idref="s6_500"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
  </body>
</corpus>
