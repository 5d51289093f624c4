<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.bridgehead.Bridgehead</id>
  <name>Bridgehead</name>
  <summary>A desktop table for Axis &amp; Allies</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Bridgehead contributors</developer_name>
  <description>
    <p>
      Play Classic, Europe, Pacific or the game that joins the two, with friends at one computer or
      against the computer. Drag units on the map and read the exact odds on the arrow.
    </p>
    <ul>
      <li>Every rule is enforced, including the house rules that you tick or write</li>
      <li>Design set-ups, and measure their balance in computer games</li>
      <li>Look back at any turn, and export the board as a picture or a PDF</li>
    </ul>
    <p>It is an unofficial fan program that uses none of the publisher's art or text.</p>
  </description>
  <launchable type="desktop-id">app.bridgehead.Bridgehead.desktop</launchable>
  <provides>
    <binary>bridgehead</binary>
    <mediatype>application/x-bridgehead-save</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">620</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
