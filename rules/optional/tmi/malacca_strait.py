from rules.optional.mechanisms.straits import Narrows


class MalaccaStrait(Narrows):
    id = "tmi.malacca-strait"
    title = "Strait of Malacca"
    description = (
        "A ship that enters the Indo-China sea zone goes no further that turn, unless its side "
        "holds both French Indo-China Burma and the East Indies."
    )
    zone = "indo-china-sz"
    shores = ("french-indo-china-burma", "east-indies")
