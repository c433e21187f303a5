"""A host keeps cards and presets, and a game its house rules and the texts of its own cards."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0012_briefing_and_script"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="draft",
            name="picks_for",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="draft",
            name="preset",
            field=models.CharField(blank=True, max_length=20),
        ),
        migrations.AddField(
            model_name="game",
            name="house_rules",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="game",
            name="own_cards",
            field=models.JSONField(default=list),
        ),
        migrations.CreateModel(
            name="OwnCard",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=30)),
                ("faction", models.CharField(max_length=20)),
                ("rule", models.CharField(max_length=300)),
                ("emblem", models.CharField(max_length=20)),
                ("called", models.CharField(max_length=20)),
                ("line", models.CharField(blank=True, max_length=120)),
                ("points", models.PositiveSmallIntegerField(default=1)),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("pk",),
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="draft",
            name="own_cards",
            field=models.ManyToManyField(related_name="+", to="games.owncard"),
        ),
        migrations.CreateModel(
            name="Preset",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("rules", models.CharField(max_length=20)),
                ("picks", models.JSONField(null=True)),
                ("players", models.PositiveSmallIntegerField(null=True)),
                ("settings", models.JSONField(default=dict)),
                (
                    "host",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("own_cards", models.ManyToManyField(related_name="presets", to="games.owncard")),
            ],
            options={
                "ordering": ("pk",),
                "default_permissions": (),
            },
        ),
    ]
