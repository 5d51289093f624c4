from rules.mechanisms.research_ban import ResearchBan


class NoResearch(ResearchBan):
    id = "third.no-research"
    title = "No research"
    description = "Nobody may roll for technology. Each turn begins with the purchase."
    assumes = ("research",)
    rulings = (
        "Technologies that a power starts with still work.",
        "A set-up that starts in the research phase starts at the purchase.",
    )
    conflicts = dict.fromkeys(
        (
            "tmi.technology-b",
            "tmi.technology-c",
            "thompson.super-flattops",
            "thompson.liberty-ships",
            "thompson.spruce-goose",
        ),
        "Without research, nobody could ever discover a new technology.",
    )
