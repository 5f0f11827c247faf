<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of the AnCora corpus. The text is not from the corpus. -->
<article lng="es">
  <sentence>
    <sn func="suj" arg="arg0" tem="agt" entity="entity1">
      <spec>
        <d wd="Una" lem="uno" pos="di0fs0"/>
      </spec>
      <grup.nom>
        <n wd="librera" lem="librero" pos="ncfs000"/>
      </grup.nom>
    </sn>
    <grup.verb>
      <v wd="dio" lem="dar" pos="vmis3s0" lexicalid="verb.dar.1.default" lss="A32.ditransitive-patient-benefactive"/>
    </grup.verb>
    <sn func="cd" arg="arg1" tem="pat" entity="entity2">
      <grup.nom>
        <n wd="libros" lem="libro" pos="ncmp000"/>
      </grup.nom>
    </sn>
    <sp func="ci" arg="arg2" tem="ben">
      <prep>
        <s wd="a" lem="a" pos="sps00"/>
      </prep>
      <sn entity="entity3">
        <spec>
          <d wd="la" lem="el" pos="da0fs0"/>
        </spec>
        <grup.nom>
          <n wd="biblioteca" lem="biblioteca" pos="ncfs000"/>
        </grup.nom>
      </sn>
    </sp>
    <f wd="." lem="." pos="fp"/>
  </sentence>
  <sentence>
    <sn func="suj" arg="arg1" tem="tem" entity="entity2" coreftype="ident">
      <spec>
        <d wd="La" lem="el" pos="da0fs0"/>
      </spec>
      <grup.nom>
        <n wd="donación" lem="donación" pos="ncfs000" arg="arg1" tem="pat" iarg0="agt:entity1" origin="deverbal" lexicalid="noun.donación.1.default"/>
      </grup.nom>
    </sn>
    <grup.verb>
      <v wd="gustó" lem="gustar" pos="vmis3s0" lexicalid="verb.gustar.1.default" lss="C42.state-experiencer"/>
    </grup.verb>
    <sp func="ci" arg="arg2" tem="exp">
      <prep>
        <s wd="a" lem="a" pos="sps00"/>
      </prep>
      <sn>
        <spec>
          <d wd="los" lem="el" pos="da0mp0"/>
        </spec>
        <grup.nom>
          <n wd="lectores" lem="lector" pos="ncmp000"/>
        </grup.nom>
      </sn>
    </sp>
    <f wd="." lem="." pos="fp"/>
  </sentence>
  <sentence>
    <sn func="suj" arg="arg0" tem="agt" entity="entity3" coreftype="ident">
      <spec>
        <d wd="La" lem="el" pos="da0fs0"/>
      </spec>
      <grup.nom>
        <n wd="biblioteca" lem="biblioteca" pos="ncfs000"/>
      </grup.nom>
    </sn>
    <grup.verb>
      <v wd="vendió" lem="vender" pos="vmis3s0" lexicalid="verb.vender.1.default" lss="A32.ditransitive-patient-benefactive"/>
    </grup.verb>
    <sn func="cd" arg="arg1" tem="pat" entity="singleton1">
      <spec>
        <d wd="los" lem="el" pos="da0mp0"/>
      </spec>
      <grup.nom>
        <n wd="duplicados" lem="duplicado" pos="ncmp000"/>
      </grup.nom>
    </sn>
    <f wd="." lem="." pos="fp"/>
  </sentence>
  <sentence>
    <sn func="suj" arg="arg0" tem="agt" entity="entity1" coreftype="ident">
      <spec>
        <d wd="La" lem="el" pos="da0fs0"/>
      </spec>
      <grup.nom>
        <n wd="librera" lem="librero" pos="ncfs000"/>
      </grup.nom>
    </sn>
    <grup.verb>
      <v wd="criticó" lem="criticar" pos="vmis3s0" lexicalid="verb.criticar.1.default" lss="A21.transitive-agentive-patient"/>
    </grup.verb>
    <sn func="cd" arg="arg1" tem="pat" entity="entity4">
      <spec>
        <d wd="las" lem="el" pos="da0fp0"/>
      </spec>
      <grup.nom>
        <n wd="ventas" lem="venta" pos="ncfp000" iarg0="agt:entity3" iarg1="pat:singleton1" origin="deverbal" lexicalid="noun.venta.1.default"/>
      </grup.nom>
    </sn>
    <f wd="." lem="." pos="fp"/>
  </sentence>
  <sentence>
    <sn func="suj" arg="arg0" tem="cau">
      <spec>
        <d wd="Las" lem="el" pos="da0fp0"/>
      </spec>
      <grup.nom>
        <n wd="críticas" lem="crítica" pos="ncfp000" iarg1="pat:entity4" origin="deverbal" lexicalid="noun.crítica.1.default"/>
        <sp func="cn" arg="arg0" tem="agt">
          <prep>
            <s wd="de" lem="de" pos="sps00"/>
          </prep>
          <sn entity="entity1" coreftype="ident">
            <spec>
              <d wd="la" lem="el" pos="da0fs0"/>
            </spec>
            <grup.nom>
              <n wd="librera" lem="librero" pos="ncfs000"/>
            </grup.nom>
          </sn>
        </sp>
      </grup.nom>
    </sn>
    <grup.verb>
      <v wd="abrieron" lem="abrir" pos="vmis3p0" lexicalid="verb.abrir.1.default" lss="A11.transitive-causative"/>
    </grup.verb>
    <sn func="cd" arg="arg1" tem="tem">
      <spec>
        <d wd="un" lem="uno" pos="di0ms0"/>
      </spec>
      <grup.nom>
        <n wd="debate" lem="debate" pos="ncms000"/>
      </grup.nom>
    </sn>
    <f wd="." lem="." pos="fp"/>
  </sentence>
</article>
