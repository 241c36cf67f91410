<tileset name="terrains" tilewidth="2" tileheight="2" spacing="0" margin="0">
  <tileoffset x="0" y="1"/>
  <grid orientation="isometric" width="2" height="2"/>
  <transformations hflip="1" vflip="0" rotate="1" preferuntransformed="1"/>
  <image source="art.png" trans="ff00ff" width="4" height="4"/>
  <terraintypes><terrain name="Sea" tile="0"/><terrain name="Land" tile="1"/></terraintypes>
  <tile id="0" type="sea" terrain="0,0,0,0" probability="0.5"/>
  <tile id="1" terrain="1,1,,0"><animation><frame tileid="2" duration="100"/></animation></tile>
  <wangsets>
    <wangset name="Plain" type="mixed">
      <wangcolor name="Sea" color="#0000ff" probability="1"/>
      <wangcolor name="Land" color="#00ff00" probability="2"/>
      <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/>
      <wangtile tileid="1" wangid="2,2,1,1,1,1,1,2"/>
    </wangset>
    <wangset name="Old">
      <wangedgecolor name="Road" color="#ff0000"/>
      <wangtile tileid="3" wangid="0x10001"/>
    </wangset>
  </wangsets>
</tileset>
