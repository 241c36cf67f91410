<samples>
  <overlapping name="art" N="2" size="8" symmetry="2" periodic="True" periodicInput="False" seed="1"/>
  <overlapping name="art" width="6" height="5" ground="-1" heuristic="MRV" limit="3" screenshots="1"/>
  <simpletiled name="pipes" subset="Plain" size="4" textOutput="True" blackBackground="True"/>
</samples>
