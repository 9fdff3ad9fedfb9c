"""Follows every container that could be the learner's table, as far as its cells matter."""

from itertools import islice
from operator import is_

from watch_values import SCALARS, base_of, is_class, is_own, text_of

KINDS = {list: "list", bytearray: "list", dict: "dict", set: "set"}
MOST_TABLES = 12
MOST_OTHER_KEYS = 120
CELL = 20
MOST_CACHED = 1000


def arguments_in(key):
    """A cache's key may also hold `self`, and the types of the arguments."""
    if type(key) is not tuple:
        return key
    parts = tuple(part for part in key if not (is_own(part) or is_class(part)))
    return parts[0] if len(parts) == 1 else parts


class Table:
    """Its cells are those of the piles up to `last`, and the first few that have other keys."""

    def __init__(self, name, last, has_piles, cache):
        """`cache` is "bounded" or "unbounded" if it is an lru_cache's."""
        self.name, self.last, self.has_piles, self.cache = name, last, has_piles, cache
        self.held, self.seen, self.cells = None, [], {}

    def hold(self, container):
        self.is_new, self.held = True, container
        self.base = base_of(container, KINDS)
        # A large number is a pile that does not matter, unless several piles are packed into it.
        self.may_pack = self.has_piles and self.base.__len__(container) < MOST_OTHER_KEYS

    def is_other(self, key):
        return type(key) is not int or key < 0 or (key > self.last and self.may_pack)

    def cache_contents(self):
        keys, values, others = [], [], 0
        for key, value in islice(self.held.items(), MOST_CACHED):
            key = arguments_in(key)
            is_other = self.is_other(key)
            others += is_other
            if others <= MOST_OTHER_KEYS if is_other else key <= self.last:
                keys.append(key)
                # A bounded cache keeps each answer at the end of a link in its queue.
                values.append(value[-1] if self.cache == "bounded" else value)
        return keys, values

    def contents(self):
        held, base, piles = self.held, self.base, range(self.last + 1)
        if KINDS[base] == "list":
            values = base.__getitem__(held, slice(len(piles)))
            return piles[: len(values)], values
        keys = [pile for pile in piles if base.__contains__(held, pile)]
        if base is set:
            keys += filter(self.is_other, islice(set.__iter__(held), MOST_OTHER_KEYS))
            return keys, [True] * len(keys)
        values = [dict.get(held, key) for key in keys]
        # Looking up one of the learner's own objects would call its __hash__.
        for key, value in islice(dict.items(held), MOST_OTHER_KEYS):
            if self.is_other(key):
                keys.append(key)
                values.append(value)
        return keys, values

    def read(self):
        keys, values = self.cache_contents() if self.cache else self.contents()
        seen, self.seen = self.seen, [*keys, *values]
        is_same = len(seen) == len(self.seen) and all(map(is_, seen, self.seen))
        if is_same and SCALARS.issuperset(map(type, values)):
            return self.cells
        return {text_of(key): text_of(value, CELL) for key, value in zip(keys, values)}

    def changes(self, stored):
        """The text of each cell that has changed or been stored to, or None if it has gone."""
        before, self.cells = self.cells, self.read()
        now = self.cells
        changed = {} if now is before else {key: now.get(key) for key in {**before, **now}}
        cells = {key: text for key, text in changed.items() if before.get(key) != text}
        cells.update((key, now[key]) for key in map(text_of, stored) if key in now)
        is_new, self.is_new = self.is_new, False
        beyond = [key for key in map(text_of, stored) if key not in now]
        if cells or beyond:
            kind = "cache" if self.cache else KINDS[self.base]
            told = {"name": self.name, "kind": kind, "isNew": is_new, "beyond": beyond}
            return {**told, "cells": list(cells.items())}


class Tables:
    def __init__(self, case):
        self.piles = None if type(case) is int else list(case)
        self.last = max(self.piles or [case])
        self.by_home, self.stored, self.copies = {}, [], {}

    def is_piles(self, value):
        """The piles are a list too, but not one with a cell for each size."""
        if self.piles and type(value) is list and text_of(value) == text_of(self.piles):
            self.copies[id(value)] = value
        return id(value) in self.copies

    def holding(self, container):
        return next((table for table in self.by_home.values() if table.held is container), None)

    def notice(self, home, name, value, cache=None):
        """A table keeps the name that it is first seen by, and follows it to a new container."""
        if not base_of(value, KINDS) or self.holding(value) or self.is_piles(value):
            return
        if (home, name) not in self.by_home:
            if len(self.by_home) >= MOST_TABLES and not cache:
                return
            self.by_home[home, name] = Table(name, self.last, bool(self.piles), cache)
        self.by_home[home, name].hold(value)

    def store(self, places):
        for container, key in places:
            table = self.holding(container)
            if table:
                if KINDS[table.base] == "list" and type(key) in (int, bool):
                    key += table.base.__len__(container) if key < 0 else 0
                self.stored.append((table, key))
                return

    def changes(self):
        stored, self.stored = self.stored, []
        found = []
        for number, table in enumerate(self.by_home.values()):
            changes = table.changes([key for target, key in stored if target is table])
            if changes:
                found.append({"table": number, **changes})
        return found
