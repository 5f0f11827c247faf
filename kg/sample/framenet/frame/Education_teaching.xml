<?xml version="1.0" encoding="UTF-8"?>
<!-- A model-labelled illustration, not a part of FrameNet. Ids, names and links follow it;
     descriptions and sentences are this project's own. -->
<frame name="Education_teaching" ID="111" xmlns="http://framenet.icsi.berkeley.edu">
  <definition><![CDATA[<def-root>A <fen>Teacher</fen> helps a <fen>Student</fen> to learn.
    <ex><fex name="Teacher">A retired pilot</fex> <t>teaches</t> <fex name="Student">the cadets</fex> <fex name="Subject">navigation</fex>.</ex></def-root>]]></definition>
  <FE name="Teacher" coreType="Core" ID="541">
    <definition>The one who instructs.</definition>
    <semType name="Sentient"/>
  </FE>
  <FE name="Student" coreType="Core" ID="542">
    <definition>The learner.</definition>
    <semType name="Sentient"/>
  </FE>
  <FE name="Institution" coreType="Core" ID="543">
    <definition>The school that offers the lessons.</definition>
  </FE>
  <FE name="Subject" coreType="Core" ID="544">
    <definition>The field that is studied.</definition>
    <excludesFE name="Precept"/>
  </FE>
  <FE name="Level" coreType="Peripheral" ID="545">
    <definition>The stage of study.</definition>
  </FE>
  <FE name="Qualification" coreType="Core" ID="568">
    <definition>The certificate that is aimed at.</definition>
    <excludesFE name="Fact"/>
  </FE>
  <FE name="Degree" coreType="Peripheral" ID="574">
    <definition>How far it goes.</definition>
  </FE>
  <FE name="Depictive" coreType="Extra-Thematic" ID="575">
    <definition>The state of a participant meanwhile.</definition>
  </FE>
  <FE name="Manner" coreType="Peripheral" ID="578">
    <definition>How it is done.</definition>
  </FE>
  <FE name="Means" coreType="Peripheral" ID="579">
    <definition>The action by which it is done.</definition>
  </FE>
  <FE name="Result" coreType="Extra-Thematic" ID="580">
    <definition>What comes of it.</definition>
  </FE>
  <FE name="Time" coreType="Peripheral" ID="6510">
    <definition>When it happens.</definition>
  </FE>
  <FE name="Place" coreType="Peripheral" ID="6511">
    <definition>Where it happens.</definition>
  </FE>
  <FE name="Duration" coreType="Peripheral" ID="6512">
    <definition>How long it lasts.</definition>
  </FE>
  <FE name="Skill" coreType="Core" ID="6513">
    <definition>What the learner becomes able to do.</definition>
    <excludesFE name="Subject"/>
  </FE>
  <FE name="Precept" coreType="Core" ID="6514">
    <definition>A rule of conduct that is passed on.</definition>
    <excludesFE name="Skill"/>
  </FE>
  <FE name="Fact" coreType="Core" ID="6515">
    <definition>A piece of knowledge that is passed on.</definition>
    <excludesFE name="Precept"/>
  </FE>
  <FE name="Material" coreType="Core" ID="6566">
    <definition>The books or other aids used.</definition>
  </FE>
  <FE name="Role" coreType="Core" ID="6567">
    <definition>The occupation that is trained for.</definition>
  </FE>
  <FE name="Course" coreType="Core" ID="7278">
    <definition>The series of lessons.</definition>
  </FE>
  <FE name="Purpose" coreType="Peripheral" ID="10463">
    <definition>What it is meant to achieve.</definition>
  </FE>
  <FEcoreSet>
    <memberFE name="Course"/>
    <memberFE name="Teacher"/>
    <memberFE name="Institution"/>
    <memberFE name="Material"/>
  </FEcoreSet>
  <FEcoreSet>
    <memberFE name="Precept"/>
    <memberFE name="Role"/>
  </FEcoreSet>
  <lexUnit name="teach.v" POS="V" ID="10740">
    <definition>help to learn</definition>
  </lexUnit>
</frame>
