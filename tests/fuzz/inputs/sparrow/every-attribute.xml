<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="input.png">
<SubTexture name="run0001" x="0" y="0" width="6" height="4" rotated="true" pivotX="2.5" pivotY="6"/>
<SubTexture name="run0002" x="8" y="1.5" width="4" height="4" frameX="-1" frameY="2" frameWidth="8" frameHeight="8" flipX="true"/>
<SubTexture name="a/&lt;é" x="0" y="0" width="0" height="0" flipY="true"/>
</TextureAtlas>
