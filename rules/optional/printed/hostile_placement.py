from rules.mechanisms.launches import LaunchAnywhere


class HostilePlacement(LaunchAnywhere):
    id = "printed.hostile-placement"
    title = "Ships placed among enemies"
    description = (
        "New ships may be placed in a sea zone that the enemy holds. There is no battle until "
        "a power with ships there stays on its own turn."
    )
    assumes = ("friendly-launches",)
