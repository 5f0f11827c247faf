<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in the format of AnCoraNet: the ids are real, but not every link is in the resource. -->
<ancoranet lng="es">
  <link ancoralexid="verb.dar.1.default" propbankid="give.01">
    <verbnet class="13.1-1" member="give">
      <framenet>Giving</framenet>
    </verbnet>
  </link>
  <link ancoralexid="verb.poner.1.default" propbankid="put.01"/>
  <link ancoralexid="verb.salir.1.default" propbankid="leave.11">
    <arglink ancoralexarg="arg1" propbankarg="0"/>
    <arglink ancoralexarg="arg3" propbankarg="1"/>
    <arglink ancoralexarg="arg4" propbankarg="2"/>
  </link>
  <link ancoralexid="verb.traer.1.default" propbankid="bring.01">
    <arglink ancoralexarg="arg3" propbankarg="4"/>
    <arglink ancoralexarg="arg4" propbankarg="2"/>
  </link>
  <link ancoralexid="verb.pagar.1.default" propbankid="pay.01"/>
  <link ancoralexid="verb.pagar.1.passive" propbankid="pay.01">
    <arglink ancoralexarg="argM/adv" propbankarg="3"/>
  </link>
  <link ancoralexid="verb.criticar.1.default" propbankid="criticize.01"/>
  <link ancoralexid="verb.criticar.1.passive" propbankid="criticize.01">
    <arglink ancoralexarg="argM/cau" propbankarg="2"/>
  </link>
  <link ancoralexid="verb.gustar.1.default" propbankid="like.01">
    <arglink ancoralexarg="arg2" propbankarg="0"/>
  </link>
  <link ancoralexid="verb.comprar.1.default" propbankid="buy.01">
    <verbnet class="13.5.1" member="buy">
      <framenet>Commerce_buy</framenet>
    </verbnet>
  </link>
  <link ancoralexid="verb.vender.1.default" propbankid="sell.01">
    <verbnet class="13.1-1" member="sell">
      <framenet>Commerce_sell</framenet>
    </verbnet>
  </link>
  <link ancoralexid="verb.romper.1.default" propbankid="break.01"/>
  <link ancoralexid="verb.romper.1.anticausative" propbankid="break.01"/>
  <link ancoralexid="verb.abrir.1.default" propbankid="open.01">
    <arglink ancoralexarg="argM/adv" propbankarg="2"/>
  </link>
  <link ancoralexid="verb.abrir.1.anticausative" propbankid="open.01"/>
  <link ancoralexid="verb.enseñar.1.default" propbankid="teach.01"/>
  <link ancoralexid="verb.donar.1.default" propbankid="donate.01"/>
  <link ancoralexid="verb.dañar.1.default" propbankid="damage.01"/>
</ancoranet>
