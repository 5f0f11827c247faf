<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of the AnCora corpus. The text is not from the corpus. -->
<article lng="es">
  <sentence>
    <sn func="suj" arg="arg0" tem="cau" entity="entity1">
      <spec>
        <d wd="El" lem="el" pos="da0ms0"/>
      </spec>
      <grup.nom>
        <n wd="granizo" lem="granizo" pos="ncms000"/>
      </grup.nom>
    </sn>
    <grup.verb>
      <v wd="rompió" lem="romper" pos="vmis3s0" lexicalid="verb.romper.1.default" lss="A11.transitive-causative"/>
    </grup.verb>
    <sn func="cd" arg="arg1" tem="tem" coord="yes">
      <sn entity="singleton1">
        <spec>
          <d wd="el" lem="el" pos="da0ms0"/>
        </spec>
        <grup.nom>
          <n wd="tejado" lem="tejado" pos="ncms000"/>
        </grup.nom>
      </sn>
      <conj>
        <c wd="y" lem="y" pos="cc"/>
      </conj>
      <sn entity="singleton2">
        <spec>
          <d wd="las" lem="el" pos="da0fp0"/>
        </spec>
        <grup.nom>
          <n wd="ventanas" lem="ventana" pos="ncfp000"/>
        </grup.nom>
      </sn>
    </sn>
    <f wd="." lem="." pos="fp"/>
  </sentence>
  <sentence>
    <sn func="suj" arg="arg0" tem="agt" entity="entity2">
      <spec>
        <d wd="La" lem="el" pos="da0fs0"/>
      </spec>
      <grup.nom>
        <n wd="escuela" lem="escuela" pos="ncfs000"/>
      </grup.nom>
    </sn>
    <grup.verb>
      <v wd="pagó" lem="pagar" pos="vmis3s0" lexicalid="verb.pagar.1.default" lss="A32.ditransitive-patient-benefactive"/>
    </grup.verb>
    <sn func="cd" arg="arg1" tem="pat">
      <spec>
        <d wd="una" lem="uno" pos="di0fs0"/>
      </spec>
      <grup.nom>
        <n wd="factura" lem="factura" pos="ncfs000"/>
        <sp>
          <prep>
            <s wd="por" lem="por" pos="sps00"/>
          </prep>
          <sn>
            <spec>
              <d wd="los" lem="el" pos="da0mp0"/>
            </spec>
            <grup.nom>
              <n wd="daños" lem="daño" pos="ncmp000" iarg0="cau:entity1" iarg1="tem:singleton1+singleton2" origin="deverbal" lexicalid="noun.daño.1.default"/>
            </grup.nom>
          </sn>
        </sp>
      </grup.nom>
    </sn>
    <sp func="ci" arg="arg2" tem="ben">
      <prep>
        <s wd="a" lem="a" pos="sps00"/>
      </prep>
      <sn entity="entity3">
        <spec>
          <d wd="un" lem="uno" pos="di0ms0"/>
        </spec>
        <grup.nom>
          <n wd="carpintero" lem="carpintero" pos="ncms000"/>
        </grup.nom>
      </sn>
    </sp>
    <f wd="." lem="." pos="fp"/>
  </sentence>
  <sentence>
    <sn func="suj" arg="arg0" tem="agt" entity="entity2" coreftype="ident" elliptic="yes"/>
    <grup.verb>
      <v wd="Compró" lem="comprar" pos="vmis3s0" lexicalid="verb.comprar.1.default" lss="A21.transitive-agentive-patient"/>
    </grup.verb>
    <sn func="cd" arg="arg1" tem="pat">
      <spec>
        <d wd="una" lem="uno" pos="di0fs0"/>
      </spec>
      <grup.nom>
        <n wd="lona" lem="lona" pos="ncfs000"/>
        <sp>
          <prep>
            <s wd="contra" lem="contra" pos="sps00"/>
          </prep>
          <sn entity="entity1" coreftype="ident">
            <spec>
              <d wd="el" lem="el" pos="da0ms0"/>
            </spec>
            <grup.nom>
              <n wd="granizo" lem="granizo" pos="ncms000"/>
            </grup.nom>
          </sn>
        </sp>
      </grup.nom>
    </sn>
    <f wd="." lem="." pos="fp"/>
  </sentence>
  <sentence>
    <sn func="suj" arg="arg0" tem="agt" entity="entity3" coreftype="ident">
      <spec>
        <d wd="El" lem="el" pos="da0ms0"/>
      </spec>
      <grup.nom>
        <n wd="carpintero" lem="carpintero" pos="ncms000"/>
      </grup.nom>
    </sn>
    <grup.verb>
      <v wd="criticó" lem="criticar" pos="vmis3s0" lexicalid="verb.criticar.1.default" lss="A21.transitive-agentive-patient"/>
    </grup.verb>
    <sn func="cd" arg="arg1" tem="pat">
      <spec>
        <d wd="el" lem="el" pos="da0ms0"/>
      </spec>
      <grup.nom>
        <n wd="retraso" lem="retraso" pos="ncms000"/>
        <sp>
          <prep>
            <s wd="del" lem="del" pos="spcms"/>
          </prep>
          <sn>
            <grup.nom>
              <n wd="pago" lem="pago" pos="ncms000" iarg2="ben:entity3" origin="deverbal" lexicalid="noun.pago.2.default"/>
              <sp func="cn" arg="arg1" tem="pat">
                <prep>
                  <s wd="de" lem="de" pos="sps00"/>
                </prep>
                <sn>
                  <spec>
                    <d wd="las" lem="el" pos="da0fp0"/>
                  </spec>
                  <grup.nom>
                    <n wd="obras" lem="obra" pos="ncfp000"/>
                  </grup.nom>
                </sn>
              </sp>
            </grup.nom>
          </sn>
        </sp>
      </grup.nom>
    </sn>
    <f wd="." lem="." pos="fp"/>
  </sentence>
</article>
