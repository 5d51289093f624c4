from rules.mechanisms.gun_stacks import GunStacks


class MultipleGuns(GunStacks):
    id = "tmi.multiple-aa"
    title = "Several guns in a territory"
    description = (
        "Any number of AA guns may share a territory. Each does a different job, so only one of "
        "them fires at aircraft."
    )
    rulings = ("Their owner is asked to choose only when there are more jobs than guns.",)
