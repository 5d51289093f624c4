"""What Thompson's technologies have in common."""

JOINS_THE_TABLE = (
    "Reconstructed: it joins the printed technologies, and a breakthrough is drawn evenly from "
    "those not yet held."
)
