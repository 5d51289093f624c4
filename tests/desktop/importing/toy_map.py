"""Two Shores: a small map in TripleA's format, made for these tests, with the format's quirks."""

from zipfile import ZIP_DEFLATED, ZipFile


def ring(left, top, right, bottom, way=1):
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)][::way]
    return "< " + " ".join(f"({x},{y})" for x, y in corners) + " >"


# Neighbours are two pixels apart. The West Sea covers its island, and the seam cuts it in two.
POLYGONS = f"""\
West Sea  {ring(0, 0, 199, 399)} {ring(541, 0, 599, 399, -1)}
St. Anne-Isle {ring(60, 150, 140, 250)}
Nordland {ring(201, 0, 369, 199, -1)} {ring(210, 10, 230, 30)}
High Peaks {ring(300, 20, 350, 70)}
Südmark {ring(201, 201, 369, 399)}
Mere {ring(220, 340, 260, 380)}

East Sea {ring(371, 0, 539, 199)}
Gulf {ring(371, 201, 539, 299)}
Freehold {ring(371, 301, 469, 399)}
Atlantis {ring(471, 301, 539, 399)}
"""

PROPERTIES = """\
# Gemütlich, in Latin-1
color.Reds=111111
color.Reds = aa2222
color.Blue\\ League=2244CC
map.width=600
map.height=400
"""


def attachment(kind, target, more="", **options):
    lines = "".join(f'<option name="{name}" value="{value}"/>' for name, value in options.items())
    java = f"games.strategy.triplea.attachments.{kind}Attachment"
    head = f'name="{kind.lower()}Attachment" attachTo="{target}" javaClass="{java}" {more}'
    return f"<attachment {head}>{lines}</attachment>"


def placed(owner, territory, **units):
    where = f'territory="{territory}"' + f' owner="{owner}"' * bool(owner)
    return "".join(
        f'<unitPlacement unitType="{u}" quantity="{n}" {where}/>' for u, n in units.items()
    )


def sold(unit, cost):
    paid = f'<cost resource="PUs" quantity="{cost}"/><result resourceOrUnit="{unit}" quantity="1"/>'
    return f'<productionRule name="{unit}{cost}">{paid}</productionRule>'


def on_sale(name, *rules):
    entries = "".join(f'<frontierRules name="{rule}"/>' for rule in rules)
    return f'<productionFrontier name="{name}">{entries}</productionFrontier>'


def named(tag, *names, more=""):
    return "".join(f'<{tag} name="{name}" {more}/>' for name in names)


BORDERS = [
    ("West Sea", "St. Anne-Isle"),
    ("West Sea", "Nordland"),
    ("Nordland", "West Sea"),  # again
    ("West Sea", "Südmark"),
    ("West Sea", "East Sea"),  # over the seam. The Gulf touches it too, but is no neighbour
    ("Nordland", "High Peaks"),
    ("Nordland", "Südmark"),
    ("Nordland", "East Sea"),
    ("Südmark", "Gulf"),
    ("Südmark", "Freehold"),
    ("East Sea", "Gulf"),
    ("Gulf", "Freehold"),
    ("St. Anne-Isle", "Südmark"),  # they do not touch
]
UNITS = ("infantry", "armour", "pikeman", "transport", "frigate", "works", "aaGun", "dock", "ghost")
COSTS = [("infantry", 3), ("infantry", 2), ("armour", 6), ("pikeman", 4), ("transport", 7)]

GAME = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<game>
<info name="Two Shores"/>
<variableList>
  <variable name="Small">{named("element", "St. Anne-Isle")}</variable>
  <variable name="Poor">{named("element", "$Small$", "Freehold")}</variable>
  <variable name="Worth">{named("element", "2", "1")}</variable>
  <variable name="Banks">{named("element", "Nordland", "Südmark")}</variable>
</variableList>
<map>
  {named("territory", "Nordland", "Südmark", "St. Anne-Isle", "High Peaks", "Freehold")}
  {named("territory", "West Sea", "East Sea", "Gulf", "Mere", more='water="true"')}
  {"".join(f'<connection t1="{a}" t2="{b}"/>' for a, b in BORDERS)}
</map>
<playerList>
  {named("player", "Reds", "Blue League", "Hermits")}
  <alliance player="Reds" alliance="North"/><alliance player="Blue League" alliance="South"/>
</playerList>
<unitList>{named("unit", *UNITS)}</unitList>
<gamePlay>
  <delegate name="bid" javaClass="a.BidPurchaseDelegate"/>
  <delegate name="go" javaClass="a.MoveDelegate"/>
  <sequence>
    <step name="a" delegate="bid" player="Reds" maxRunCount="1"/>
    <step name="b" delegate="go" player="Blue League"/>
    <step name="c" delegate="go" player="Reds"/>
  </sequence>
</gamePlay>
<production>
  {"".join(sold(*each) for each in COSTS)}{sold("frigate", 9)}{sold("works", 15)}
  {on_sale("red", "infantry2", "armour6", "transport7", "frigate9", "works15")}
  {on_sale("blue", "infantry3", "armour6", "pikeman4", "transport7", "frigate9", "works15")}
  <playerProduction player="Reds" frontier="red"/>
  <playerProduction player="Blue League" frontier="blue"/>
</production>
<attachmentList>
  {attachment("Unit", "infantry", movement=1, attack=1, defense=2, transportCost=2)}
  {attachment("Unit", "armour", movement=2, attack=3, defense=3, transportCost=3, canBlitz="true")}
  {attachment("Unit", "pikeman", Movement=1, Attack=1, defense=3, transportCost=3)}
  {attachment("Unit", "transport", movement=2, isSea="true", defense=1, transportCapacity=5)}
  {attachment("Unit", "frigate", movement=3, isSea="true", attack=2, defense=2, hitPoints=2)}
  {attachment("Unit", "works", isFactory="true")}
  {attachment("Unit", "aaGun", isAA="true", movement=1, transportCost=3)}
  {attachment("Unit", "dock", isInfrastructure="true")}
  {attachment("Territory", "Nordland", production=8, capital="Reds", originalFactory="true")}
  {attachment("Territory", "Südmark", Production=7, capital="Blue League", navalBase="true")}
  {attachment("Territory", "@Poor@", 'foreach="$Poor$:$Worth$"', production="@Worth@")}
  {attachment("Territory", "St. Anne-Isle", originalOwner="Blue League")}
  {attachment("Territory", "High Peaks", isImpassible="true")}
  {attachment("Canal", "East Sea", canalName="Narrows", landTerritories="$Banks$")}
  {attachment("Canal", "Gulf", canalName="Narrows", landTerritories="$Banks$")}
  {attachment("Tech", "Reds", jetPower="true", rocket="false", warBonds="true")}
  {attachment("Trigger", "Reds", when="before:c")}
  {attachment("Rules", "Reds", objectiveValue=5)}
  {attachment("PoliticalAction", "Reds", text="war")}
</attachmentList>
<initialize>
  <ownerInitialize>
    <territoryOwner territory="Nordland" owner="Reds"/>
    <territoryOwner territory="St. Anne-Isle" owner="Reds"/>
    <territoryOwner territory="Südmark" owner="Blue League"/>
    <territoryOwner territory="Freehold" owner="Hermits"/>
  </ownerInitialize>
  <unitInitialize>
    {placed("Reds", "Nordland", infantry=3, armour=1, works=1, aaGun=3, dock=1)}
    {placed("Reds", "West Sea", transport=1, infantry=3)}
    {placed("Blue League", "Südmark", pikeman=2, works=1)}
    {placed("Blue League", "Gulf", frigate=1)}
    {placed("Hermits", "Freehold", infantry=4)}
  </unitInitialize>
  <resourceInitialize>
    <resourceGiven player="Reds" resource="PUs" quantity="10"/>
    <resourceGiven player="Blue League" resource="PUs" quantity="12"/>
    <resourceGiven player="Reds" resource="Oil" quantity="4"/>
  </resourceInitialize>
</initialize>
<propertyList>
  <property name="Low Luck" value="true"/><property name="Kamikaze Airplanes" value="false"/>
</propertyList>
</game>
"""


def changed(*pairs):
    """The game, with each text replaced by the one after it."""
    text = GAME
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def files(games=None, polygons=POLYGONS, properties=PROPERTIES):
    found = {"polygons.txt": polygons.encode(), "map.properties": properties.encode("latin-1")}
    games = {"two shores": GAME} if games is None else games
    return found | {f"games/{name}.xml": text.encode("utf-8-sig") for name, text in games.items()}


def as_folder(folder, contents=None):
    for name, data in (files() if contents is None else contents).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


def as_zip(path, contents=None, within="two_shores-master/map/"):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, data in (files() if contents is None else contents).items():
            archive.writestr(within + name, data)
    return path
