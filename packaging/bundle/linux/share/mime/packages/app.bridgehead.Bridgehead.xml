<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bridgehead-save">
    <comment>Bridgehead saved game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="app.bridgehead.Bridgehead"/>
    <glob pattern="*.bridgehead"/>
    <glob pattern="*.bridgehead.bak"/>
    <magic priority="60">
      <match type="string" offset="1:32" value="&quot;format&quot;: &quot;bridgehead-save&quot;"/>
    </magic>
  </mime-type>
</mime-info>
