from rules.mechanisms.air_combat import AirCombat, air_combat_options


class Interceptors(AirCombat):
    id = "max.interceptors"
    title = "Escorts and interceptors"
    description = (
        "Fighters may escort a raid, and those in its target may intercept it. They fight one "
        "round before AA fire: interceptors hit on 2 or less, escorts and bombers on 1."
    )
    assumes = ("unescorted-raids",)
    rulings = (
        "The defender picks the interceptors when the raid opens. Allies decide together.",
        "Planes that are hit still fire, and each side picks its own losses.",
        "Escorts do nothing else that turn, and AA guns fire at them as at any plane.",
        "Interceptors that survive also defend their territory against an attack.",
        "Every plane has one shot, whatever its technology, and never picks its victim.",
    )
    reconstructed = True
    options = air_combat_options(2, 1, 1, gun_first=False, reconstructed=True)
