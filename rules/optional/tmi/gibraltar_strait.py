from rules.optional.mechanisms.straits import Narrows


class GibraltarStrait(Narrows):
    id = "tmi.gibraltar-strait"
    title = "Strait of Gibraltar"
    description = (
        "A ship that enters the Western Mediterranean goes no further that turn, unless its side "
        "holds both Gibraltar and Algeria. Who holds Spain makes no difference."
    )
    zone = "western-mediterranean-sz"
    shores = ("gibraltar", "algeria")
