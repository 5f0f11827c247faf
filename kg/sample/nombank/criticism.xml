<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of NomBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="criticism">
    <roleset id="criticism.01" name="the finding of fault" source="verb-criticize.01">
      <roles>
        <role descr="the one who finds fault" n="0"/>
        <role descr="who or what is faulted" n="1"/>
        <role descr="the reason for the complaint" n="2"/>
      </roles>
      <example>
        <text>the auditors' criticism of the council</text>
        <arg n="0">the auditors'</arg>
        <rel>criticism</rel>
        <arg n="1">of the council</arg>
      </example>
    </roleset>
  </predicate>
</frameset>
