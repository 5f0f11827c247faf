<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration in GermaNet's format. It holds no GermaNet data. -->
<interLingualIndex>
  <iliRecord lexUnitId="l1" ewnRelation="synonym" pwnWord="give" pwn20Id="" pwn30Id="ENG30-02199590-v" source="initial"/>
  <iliRecord lexUnitId="l2" ewnRelation="synonym" pwnWord="put" pwn20Id="" pwn30Id="ENG30-01494310-v" source="initial"/>
  <iliRecord lexUnitId="l3" ewnRelation="synonym" pwnWord="leave" pwn20Id="" pwn30Id="ENG30-02015598-v" source="initial"/>
  <iliRecord lexUnitId="l4" ewnRelation="synonym" pwnWord="bring" pwn20Id="" pwn30Id="ENG30-02077656-v" source="initial"/>
  <iliRecord lexUnitId="l5" ewnRelation="synonym" pwnWord="pay" pwn20Id="" pwn30Id="ENG30-02251743-v" source="initial"/>
  <iliRecord lexUnitId="l6" ewnRelation="synonym" pwnWord="criticize" pwn20Id="" pwn30Id="ENG30-00826509-v" source="initial"/>
  <iliRecord lexUnitId="l7" ewnRelation="synonym" pwnWord="buy" pwn20Id="" pwn30Id="ENG30-02207206-v" source="initial"/>
  <iliRecord lexUnitId="l8" ewnRelation="synonym" pwnWord="sell" pwn20Id="" pwn30Id="ENG30-02242464-v" source="initial"/>
  <iliRecord lexUnitId="l9" ewnRelation="synonym" pwnWord="give" pwn20Id="" pwn30Id="ENG30-02316868-v" source="initial"/>
  <iliRecord lexUnitId="l10" ewnRelation="synonym" pwnWord="give up" pwn20Id="" pwn30Id="ENG30-02367032-v" source="initial"/>
  <iliRecord lexUnitId="l11" ewnRelation="has_hypernym" pwnWord="pay" pwn20Id="" pwn30Id="ENG30-02251743-v" source="initial"/>
</interLingualIndex>
