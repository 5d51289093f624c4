"""House rules on territory, played with the mouse."""

from desktop.controller.signs import signs


def test_the_loser_scorches_a_factory_once_the_combat_move_is_over(sit_down):
    player = sit_down("""
        rules: [third.scorched-earth]
        turn: germany
        phase: combat-move
        units: {karelia: {ussr: {aa_gun: 1, factory: 1}}, ukraine: {germany: {infantry: 1}}}
    """)
    player.move("ukraine", "infantry", "karelia")
    assert not player.state.decision
    player.press("Begin combat")
    assert "U.S.S.R. to decide" in player.reads()
    player.press("Destroy 1 factory")
    assert player.units("karelia", "germany") == {"infantry": 1, "aa_gun": 1}


def test_a_drop_on_a_neutral_pays_the_price_on_its_sign(sit_down):
    player = sit_down("""
        rules: [tmi.neutrals-economic, tmi.economic-penalty, third.allied-economic-victory]
        turn: germany
        phase: combat-move
        units: {russia: {uk: {infantry: 1}}}
    """)
    assert [sign.text for sign in signs(player.pos)["spain"]] == ["4 IPC · cost 19"]
    assert [sign.text for sign in signs(player.pos)["russia"]] == ["Pays 4 of 8"]
    player.move("western-europe", "infantry", "spain")
    assert (player.state.owners["spain"], player.pos.cash("germany")) == ("germany", 13)
    assert [sign.text for sign in signs(player.pos)["spain"]] == ["4 IPC"]


def test_a_drop_on_a_neutral_leads_to_a_battle_with_its_garrison(sit_down):
    setup = "rules: [tmi.neutrals-military]\nturn: germany\nphase: combat-move"
    player = sit_down(setup, dice=([], 1))
    assert [sign.text for sign in signs(player.pos)["spain"]] == ["4 IPC · 6 def."]
    player.move("western-europe", "infantry", "spain")
    player.press("Begin combat")
    player.press("Fight to the end")
    assert player.units("spain", "uk") == {"infantry": 5, "fighter": 1}


def test_a_plane_is_interned_only_after_a_warning(sit_down):
    player = sit_down("""
        rules: [tmi.no-trespassing]
        turn: usa
        phase: noncombat-move
    """)
    player.drag("china", "fighter", "yakut")
    assert "interned" in player.choices()[0]
    player.choose("Stay here")
    assert player.units("yakut", "usa") == {}
    player.drag("china", "fighter", "yakut")
    player.choose("Go anyway")
    assert "will be interned" in player.reads()


def test_an_attack_on_a_garrison_is_planned_with_its_stakes(sit_down):
    player = sit_down("rules: [tmi.neutrals-military]\nturn: germany\nphase: combat-move")
    player.move("western-europe", "infantry", "spain")
    plan = player.reads()
    assert "Battle for Spain" in plan and "5 infantry and 1 fighter" in plan
    assert "Rio de Oro, Angola and Mozambique will join United Kingdom" in plan
