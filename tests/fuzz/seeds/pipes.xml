<set unique="False">
  <tiles>
    <tile name="gap" weight="2.5"/>
    <tile name="bend" symmetry="L"/>
    <tile name="odd" symmetry="F"/>
  </tiles>
  <neighbors>
    <neighbor left="gap" right="gap"/>
    <neighbor left="bend 1" right="gap"/>
    <neighbor left="bend" right="bend 1"/>
    <neighbor left="odd 5" right="gap"/>
  </neighbors>
  <subsets>
    <subset name="Plain"><tile name="bend"/><tile name="gap"/></subset>
  </subsets>
</set>
