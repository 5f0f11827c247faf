<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="like">
    <roleset id="like.01" name="feel warmly about something">
      <aliases>
        <alias pos="v">like</alias>
      </aliases>
      <roles>
        <role descr="the one who feels it" f="PAG" n="0">
          <rolelinks>
            <rolelink class="admire-31.2-1" resource="VerbNet" version="verbnet3.4">experiencer</rolelink>
          </rolelinks>
        </role>
        <role descr="what the feeling is about" f="PPT" n="1">
          <rolelinks>
            <rolelink class="admire-31.2-1" resource="VerbNet" version="verbnet3.4">stimulus</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="Experiencer_focus" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="admire-31.2-1" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The children like the new park .</text>
        <propbank>
          <rel relloc="2">like</rel>
          <arg type="ARG0" start="0" end="1">The children</arg>
          <arg type="ARG1" start="3" end="5">the new park</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
