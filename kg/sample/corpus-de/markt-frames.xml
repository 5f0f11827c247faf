<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, written for this project. So is markt-roles.tsv, which has
     the same sentences with GermaNet senses and RI-II roles, in a format without comments. -->
<corpus corpusname="markt" xml:lang="de">
  <body>
    <s id="s1">
      <graph root="s1_502">
        <terminals>
          <t id="s1_1" word="Die" lemma="der" pos="ART"/>
          <t id="s1_2" word="Kundin" lemma="Kundin" pos="NN"/>
          <t id="s1_3" word="kauft" lemma="kaufen" pos="VVFIN"/>
          <t id="s1_4" word="einen" lemma="ein" pos="ART"/>
          <t id="s1_5" word="Korb" lemma="Korb" pos="NN"/>
          <t id="s1_6" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s1_500" cat="NP"><edge label="--" idref="s1_1"/><edge label="--" idref="s1_2"/></nt>
          <nt id="s1_501" cat="NP"><edge label="--" idref="s1_4"/><edge label="--" idref="s1_5"/></nt>
          <nt id="s1_502" cat="S"><edge label="SB" idref="s1_500"/><edge label="HD" idref="s1_3"/><edge label="OA" idref="s1_501"/><edge label="--" idref="s1_6"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Commerce_buy" id="s1_f1">
            <target><fenode idref="s1_3"/></target>
            <fe name="Buyer" id="s1_f1_e1"><fenode idref="s1_500"/></fe>
            <fe name="Goods" id="s1_f1_e2"><fenode idref="s1_501"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s2">
      <graph root="s2_502">
        <terminals>
          <t id="s2_1" word="Sie" lemma="sie" pos="PPER"/>
          <t id="s2_2" word="bezahlt" lemma="bezahlen" pos="VVFIN"/>
          <t id="s2_3" word="dem" lemma="der" pos="ART"/>
          <t id="s2_4" word="Händler" lemma="Händler" pos="NN"/>
          <t id="s2_5" word="zwölf" lemma="zwölf" pos="CARD"/>
          <t id="s2_6" word="Euro" lemma="Euro" pos="NN"/>
          <t id="s2_7" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s2_500" cat="NP"><edge label="--" idref="s2_3"/><edge label="--" idref="s2_4"/></nt>
          <nt id="s2_501" cat="NP"><edge label="--" idref="s2_5"/><edge label="--" idref="s2_6"/></nt>
          <nt id="s2_502" cat="S"><edge label="SB" idref="s2_1"/><edge label="HD" idref="s2_2"/><edge label="DA" idref="s2_500"/><edge label="OA" idref="s2_501"/><edge label="--" idref="s2_7"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Commerce_pay" id="s2_f1">
            <target><fenode idref="s2_2"/></target>
            <fe name="Buyer" id="s2_f1_e1"><fenode idref="s2_1"/></fe>
            <fe name="Seller" id="s2_f1_e2"><fenode idref="s2_500"/></fe>
            <fe name="Money" id="s2_f1_e3"><fenode idref="s2_501"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s3">
      <graph root="s3_502">
        <terminals>
          <t id="s3_1" word="Der" lemma="der" pos="ART"/>
          <t id="s3_2" word="Händler" lemma="Händler" pos="NN"/>
          <t id="s3_3" word="gibt" lemma="geben" pos="VVFIN"/>
          <t id="s3_4" word="ihr" lemma="sie" pos="PPER"/>
          <t id="s3_5" word="eine" lemma="ein" pos="ART"/>
          <t id="s3_6" word="Quittung" lemma="Quittung" pos="NN"/>
          <t id="s3_7" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s3_500" cat="NP"><edge label="--" idref="s3_1"/><edge label="--" idref="s3_2"/></nt>
          <nt id="s3_501" cat="NP"><edge label="--" idref="s3_5"/><edge label="--" idref="s3_6"/></nt>
          <nt id="s3_502" cat="S"><edge label="SB" idref="s3_500"/><edge label="HD" idref="s3_3"/><edge label="DA" idref="s3_4"/><edge label="OA" idref="s3_501"/><edge label="--" idref="s3_7"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Giving" id="s3_f1">
            <target><fenode idref="s3_3"/></target>
            <fe name="Donor" id="s3_f1_e1"><fenode idref="s3_500"/></fe>
            <fe name="Recipient" id="s3_f1_e2"><fenode idref="s3_4"/></fe>
            <fe name="Theme" id="s3_f1_e3"><fenode idref="s3_501"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s4">
      <graph root="s4_502">
        <terminals>
          <t id="s4_1" word="Sie" lemma="sie" pos="PPER"/>
          <t id="s4_2" word="legt" lemma="legen" pos="VVFIN"/>
          <t id="s4_3" word="die" lemma="der" pos="ART"/>
          <t id="s4_4" word="Quittung" lemma="Quittung" pos="NN"/>
          <t id="s4_5" word="in" lemma="in" pos="APPR"/>
          <t id="s4_6" word="den" lemma="der" pos="ART"/>
          <t id="s4_7" word="Korb" lemma="Korb" pos="NN"/>
          <t id="s4_8" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s4_500" cat="NP"><edge label="--" idref="s4_3"/><edge label="--" idref="s4_4"/></nt>
          <nt id="s4_501" cat="PP"><edge label="--" idref="s4_5"/><edge label="--" idref="s4_6"/><edge label="--" idref="s4_7"/></nt>
          <nt id="s4_502" cat="S"><edge label="SB" idref="s4_1"/><edge label="HD" idref="s4_2"/><edge label="OA" idref="s4_500"/><edge label="MO" idref="s4_501"/><edge label="--" idref="s4_8"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Placing" id="s4_f1">
            <target><fenode idref="s4_2"/></target>
            <fe name="Agent" id="s4_f1_e1"><fenode idref="s4_1"/></fe>
            <fe name="Theme" id="s4_f1_e2"><fenode idref="s4_500"/></fe>
            <fe name="Goal" id="s4_f1_e3"><fenode idref="s4_501"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s5">
      <graph root="s5_503">
        <terminals>
          <t id="s5_1" word="Ein" lemma="ein" pos="ART"/>
          <t id="s5_2" word="Koch" lemma="Koch" pos="NN"/>
          <t id="s5_3" word="bezahlt" lemma="bezahlen" pos="VVFIN"/>
          <t id="s5_4" word="der" lemma="der" pos="ART"/>
          <t id="s5_5" word="Bäuerin" lemma="Bäuerin" pos="NN"/>
          <t id="s5_6" word="dreißig" lemma="dreißig" pos="CARD"/>
          <t id="s5_7" word="Euro" lemma="Euro" pos="NN"/>
          <t id="s5_8" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s5_500" cat="NP"><edge label="--" idref="s5_1"/><edge label="--" idref="s5_2"/></nt>
          <nt id="s5_501" cat="NP"><edge label="--" idref="s5_4"/><edge label="--" idref="s5_5"/></nt>
          <nt id="s5_502" cat="NP"><edge label="--" idref="s5_6"/><edge label="--" idref="s5_7"/></nt>
          <nt id="s5_503" cat="S"><edge label="SB" idref="s5_500"/><edge label="HD" idref="s5_3"/><edge label="DA" idref="s5_501"/><edge label="OA" idref="s5_502"/><edge label="--" idref="s5_8"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Commerce_pay" id="s5_f1">
            <target><fenode idref="s5_3"/></target>
            <fe name="Buyer" id="s5_f1_e1"><fenode idref="s5_500"/></fe>
            <fe name="Seller" id="s5_f1_e2"><fenode idref="s5_501"/></fe>
            <fe name="Money" id="s5_f1_e3"><fenode idref="s5_502"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s6">
      <graph root="s6_503">
        <terminals>
          <t id="s6_1" word="Die" lemma="der" pos="ART"/>
          <t id="s6_2" word="Bäuerin" lemma="Bäuerin" pos="NN"/>
          <t id="s6_3" word="gibt" lemma="geben" pos="VVFIN"/>
          <t id="s6_4" word="dem" lemma="der" pos="ART"/>
          <t id="s6_5" word="Koch" lemma="Koch" pos="NN"/>
          <t id="s6_6" word="eine" lemma="ein" pos="ART"/>
          <t id="s6_7" word="Kiste" lemma="Kiste" pos="NN"/>
          <t id="s6_8" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s6_500" cat="NP"><edge label="--" idref="s6_1"/><edge label="--" idref="s6_2"/></nt>
          <nt id="s6_501" cat="NP"><edge label="--" idref="s6_4"/><edge label="--" idref="s6_5"/></nt>
          <nt id="s6_502" cat="NP"><edge label="--" idref="s6_6"/><edge label="--" idref="s6_7"/></nt>
          <nt id="s6_503" cat="S"><edge label="SB" idref="s6_500"/><edge label="HD" idref="s6_3"/><edge label="DA" idref="s6_501"/><edge label="OA" idref="s6_502"/><edge label="--" idref="s6_8"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Giving" id="s6_f1">
            <target><fenode idref="s6_3"/></target>
            <fe name="Donor" id="s6_f1_e1"><fenode idref="s6_500"/></fe>
            <fe name="Recipient" id="s6_f1_e2"><fenode idref="s6_501"/></fe>
            <fe name="Theme" id="s6_f1_e3"><fenode idref="s6_502"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s7">
      <graph root="s7_503">
        <terminals>
          <t id="s7_1" word="Ein" lemma="ein" pos="ART"/>
          <t id="s7_2" word="Junge" lemma="Junge" pos="NN"/>
          <t id="s7_3" word="bringt" lemma="bringen" pos="VVFIN"/>
          <t id="s7_4" word="die" lemma="der" pos="ART"/>
          <t id="s7_5" word="Kiste" lemma="Kiste" pos="NN"/>
          <t id="s7_6" word="zum" lemma="zu" pos="APPRART"/>
          <t id="s7_7" word="Wagen" lemma="Wagen" pos="NN"/>
          <t id="s7_8" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s7_500" cat="NP"><edge label="--" idref="s7_1"/><edge label="--" idref="s7_2"/></nt>
          <nt id="s7_501" cat="NP"><edge label="--" idref="s7_4"/><edge label="--" idref="s7_5"/></nt>
          <nt id="s7_502" cat="PP"><edge label="--" idref="s7_6"/><edge label="--" idref="s7_7"/></nt>
          <nt id="s7_503" cat="S"><edge label="SB" idref="s7_500"/><edge label="HD" idref="s7_3"/><edge label="OA" idref="s7_501"/><edge label="MO" idref="s7_502"/><edge label="--" idref="s7_8"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Bringing" id="s7_f1">
            <target><fenode idref="s7_3"/></target>
            <fe name="Agent" id="s7_f1_e1"><fenode idref="s7_500"/></fe>
            <fe name="Theme" id="s7_f1_e2"><fenode idref="s7_501"/></fe>
            <fe name="Goal" id="s7_f1_e3"><fenode idref="s7_502"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s8">
      <graph root="s8_503">
        <terminals>
          <t id="s8_1" word="Der" lemma="der" pos="ART"/>
          <t id="s8_2" word="Koch" lemma="Koch" pos="NN"/>
          <t id="s8_3" word="gibt" lemma="geben" pos="VVFIN"/>
          <t id="s8_4" word="dem" lemma="der" pos="ART"/>
          <t id="s8_5" word="Jungen" lemma="Junge" pos="NN"/>
          <t id="s8_6" word="einen" lemma="ein" pos="ART"/>
          <t id="s8_7" word="Apfel" lemma="Apfel" pos="NN"/>
          <t id="s8_8" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s8_500" cat="NP"><edge label="--" idref="s8_1"/><edge label="--" idref="s8_2"/></nt>
          <nt id="s8_501" cat="NP"><edge label="--" idref="s8_4"/><edge label="--" idref="s8_5"/></nt>
          <nt id="s8_502" cat="NP"><edge label="--" idref="s8_6"/><edge label="--" idref="s8_7"/></nt>
          <nt id="s8_503" cat="S"><edge label="SB" idref="s8_500"/><edge label="HD" idref="s8_3"/><edge label="DA" idref="s8_501"/><edge label="OA" idref="s8_502"/><edge label="--" idref="s8_8"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Giving" id="s8_f1">
            <target><fenode idref="s8_3"/></target>
            <fe name="Donor" id="s8_f1_e1"><fenode idref="s8_500"/></fe>
            <fe name="Recipient" id="s8_f1_e2"><fenode idref="s8_501"/></fe>
            <fe name="Theme" id="s8_f1_e3"><fenode idref="s8_502"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s9">
      <graph root="s9_503">
        <terminals>
          <t id="s9_1" word="Der" lemma="der" pos="ART"/>
          <t id="s9_2" word="Bäcker" lemma="Bäcker" pos="NN"/>
          <t id="s9_3" word="verkauft" lemma="verkaufen" pos="VVFIN"/>
          <t id="s9_4" word="einem" lemma="ein" pos="ART"/>
          <t id="s9_5" word="Gast" lemma="Gast" pos="NN"/>
          <t id="s9_6" word="ein" lemma="ein" pos="ART"/>
          <t id="s9_7" word="Brot" lemma="Brot" pos="NN"/>
          <t id="s9_8" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s9_500" cat="NP"><edge label="--" idref="s9_1"/><edge label="--" idref="s9_2"/></nt>
          <nt id="s9_501" cat="NP"><edge label="--" idref="s9_4"/><edge label="--" idref="s9_5"/></nt>
          <nt id="s9_502" cat="NP"><edge label="--" idref="s9_6"/><edge label="--" idref="s9_7"/></nt>
          <nt id="s9_503" cat="S"><edge label="SB" idref="s9_500"/><edge label="HD" idref="s9_3"/><edge label="DA" idref="s9_501"/><edge label="OA" idref="s9_502"/><edge label="--" idref="s9_8"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Commerce_sell" id="s9_f1">
            <target><fenode idref="s9_3"/></target>
            <fe name="Seller" id="s9_f1_e1"><fenode idref="s9_500"/></fe>
            <fe name="Buyer" id="s9_f1_e2"><fenode idref="s9_501"/></fe>
            <fe name="Goods" id="s9_f1_e3"><fenode idref="s9_502"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s10">
      <graph root="s10_503">
        <terminals>
          <t id="s10_1" word="Der" lemma="der" pos="ART"/>
          <t id="s10_2" word="Gast" lemma="Gast" pos="NN"/>
          <t id="s10_3" word="bezahlt" lemma="bezahlen" pos="VVFIN"/>
          <t id="s10_4" word="dem" lemma="der" pos="ART"/>
          <t id="s10_5" word="Bäcker" lemma="Bäcker" pos="NN"/>
          <t id="s10_6" word="sechs" lemma="sechs" pos="CARD"/>
          <t id="s10_7" word="Euro" lemma="Euro" pos="NN"/>
          <t id="s10_8" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s10_500" cat="NP"><edge label="--" idref="s10_1"/><edge label="--" idref="s10_2"/></nt>
          <nt id="s10_501" cat="NP"><edge label="--" idref="s10_4"/><edge label="--" idref="s10_5"/></nt>
          <nt id="s10_502" cat="NP"><edge label="--" idref="s10_6"/><edge label="--" idref="s10_7"/></nt>
          <nt id="s10_503" cat="S"><edge label="SB" idref="s10_500"/><edge label="HD" idref="s10_3"/><edge label="DA" idref="s10_501"/><edge label="OA" idref="s10_502"/><edge label="--" idref="s10_8"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Commerce_pay" id="s10_f1">
            <target><fenode idref="s10_3"/></target>
            <fe name="Buyer" id="s10_f1_e1"><fenode idref="s10_500"/></fe>
            <fe name="Seller" id="s10_f1_e2"><fenode idref="s10_501"/></fe>
            <fe name="Money" id="s10_f1_e3"><fenode idref="s10_502"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s11">
      <graph root="s11_501">
        <terminals>
          <t id="s11_1" word="Er" lemma="er" pos="PPER"/>
          <t id="s11_2" word="kritisiert" lemma="kritisieren" pos="VVFIN"/>
          <t id="s11_3" word="den" lemma="der" pos="ART"/>
          <t id="s11_4" word="Bäcker" lemma="Bäcker" pos="NN"/>
          <t id="s11_5" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s11_500" cat="NP"><edge label="--" idref="s11_3"/><edge label="--" idref="s11_4"/></nt>
          <nt id="s11_501" cat="S"><edge label="SB" idref="s11_1"/><edge label="HD" idref="s11_2"/><edge label="OA" idref="s11_500"/><edge label="--" idref="s11_5"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Judgment_communication" id="s11_f1">
            <target><fenode idref="s11_2"/></target>
            <fe name="Communicator" id="s11_f1_e1"><fenode idref="s11_1"/></fe>
            <fe name="Evaluee" id="s11_f1_e2"><fenode idref="s11_500"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
    <s id="s12">
      <graph root="s12_501">
        <terminals>
          <t id="s12_1" word="Dann" lemma="dann" pos="ADV"/>
          <t id="s12_2" word="verlässt" lemma="verlassen" pos="VVFIN"/>
          <t id="s12_3" word="er" lemma="er" pos="PPER"/>
          <t id="s12_4" word="den" lemma="der" pos="ART"/>
          <t id="s12_5" word="Markt" lemma="Markt" pos="NN"/>
          <t id="s12_6" word="." lemma="." pos="$."/>
        </terminals>
        <nonterminals>
          <nt id="s12_500" cat="NP"><edge label="--" idref="s12_4"/><edge label="--" idref="s12_5"/></nt>
          <nt id="s12_501" cat="S"><edge label="MO" idref="s12_1"/><edge label="HD" idref="s12_2"/><edge label="SB" idref="s12_3"/><edge label="OA" idref="s12_500"/><edge label="--" idref="s12_6"/></nt>
        </nonterminals>
      </graph>
      <sem>
        <frames>
          <frame name="Departing" id="s12_f1">
            <target><fenode idref="s12_2"/></target>
            <fe name="Theme" id="s12_f1_e1"><fenode idref="s12_3"/></fe>
            <fe name="Source" id="s12_f1_e2"><fenode idref="s12_500"/></fe>
          </frame>
        </frames>
      </sem>
    </s>
  </body>
</corpus>
