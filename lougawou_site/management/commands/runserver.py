"""Daphne's `runserver`. As an installed app, Daphne would load Twisted for every command."""

from daphne.management.commands.runserver import Command

__all__ = ["Command"]
