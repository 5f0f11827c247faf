<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of PropBank. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frameset>
  <predicate lemma="donate">
    <roleset id="donate.01" name="give to a cause">
      <aliases>
        <alias pos="v">donate</alias>
        <alias pos="n">donation</alias>
      </aliases>
      <roles>
        <role descr="the donor" f="PAG" n="0">
          <rolelinks>
            <rolelink class="Giving" resource="FrameNet" version="1.7">donor</rolelink>
            <rolelink class="contribute-13.2-1-1" resource="VerbNet" version="verbnet3.4">agent</rolelink>
          </rolelinks>
        </role>
        <role descr="the gift" f="PPT" n="1">
          <rolelinks>
            <rolelink class="Giving" resource="FrameNet" version="1.7">theme</rolelink>
            <rolelink class="contribute-13.2-1-1" resource="VerbNet" version="verbnet3.4">theme</rolelink>
          </rolelinks>
        </role>
        <role descr="the one who receives it" f="GOL" n="2">
          <rolelinks>
            <rolelink class="Giving" resource="FrameNet" version="1.7">recipient</rolelink>
            <rolelink class="contribute-13.2-1-1" resource="VerbNet" version="verbnet3.4">recipient</rolelink>
          </rolelinks>
        </role>
      </roles>
      <lexlinks>
        <lexlink class="Giving" confidence="0.8" resource="FrameNet" version="1.7"/>
        <lexlink class="contribute-13.2-1-1" confidence="1.0" resource="VerbNet" version="verbnet3.4"/>
      </lexlinks>
      <example>
        <text>The bakery donated fifty loaves to the shelter .</text>
        <propbank>
          <rel relloc="2">donated</rel>
          <arg type="ARG0" start="0" end="1">The bakery</arg>
          <arg type="ARG1" start="3" end="4">fifty loaves</arg>
          <arg type="ARG2" start="5" end="7">to the shelter</arg>
        </propbank>
      </example>
    </roleset>
  </predicate>
</frameset>
