# All of Ron Thompson's rules.
title: Thompson's rules
base: classic
rules:
  - thompson.submersible-subs
  - thompson.nasty-subs
  - thompson.taxi-bombers
  - thompson.earned-ipcs
  - thompson.improved-prices
  - thompson.super-flattops
  - thompson.liberty-ships
  - thompson.spruce-goose
