from rules.mechanisms.launches import LaunchAnywhere


class HostileLaunches(LaunchAnywhere):
    id = "europe.hostile-launches"
    title = "Ships placed among enemies"
    description = "New ships may be placed in a sea zone that the enemy holds (E16)."
