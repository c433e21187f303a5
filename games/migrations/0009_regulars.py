import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_slim_tables"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="KnownPhone",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("device", models.CharField(db_index=True, max_length=64)),
                ("own", models.BooleanField(default=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Regular",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("search_key", models.TextField()),
                ("former_names", models.JSONField(default=list)),
                ("practice", models.BooleanField(default=False)),
                ("erased", models.BooleanField(default=False)),
                ("seen_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("counted", models.BooleanField(default=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Season",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60)),
                ("first_day", models.DateField()),
                ("last_day", models.DateField(null=True)),
                ("zone", models.CharField(max_length=64)),
            ],
            options={
                "ordering": ("-first_day", "-pk"),
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("rules", models.CharField(blank=True, max_length=20)),
                ("games", models.PositiveIntegerField()),
                ("wins", models.PositiveIntegerField()),
                ("details", models.JSONField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="game",
            name="counted",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="person",
            name="leaving",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="person",
            name="left_game",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="person",
            name="sitting_out",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="person",
            name="unconfirmed",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="seat",
            name="answers",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="borrowed_device",
            field=models.CharField(blank=True, db_index=True, max_length=64),
        ),
        migrations.AddField(
            model_name="seat",
            name="hands",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="hands_on_pack",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="right_answers",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="leaderboard",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["host", "finished_at"],
                condition=models.Q(("counted", False)),
                name="games_to_count",
            ),
        ),
        migrations.AddField(
            model_name="regular",
            name="distinct_from",
            field=models.ManyToManyField(to="games.regular"),
        ),
        migrations.AddField(
            model_name="regular",
            name="host",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="regulars",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="knownphone",
            name="regular",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="phones",
                to="games.regular",
            ),
        ),
        migrations.AddField(
            model_name="person",
            name="regular",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="places",
                to="games.regular",
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="regular",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="seats",
                to="games.regular",
            ),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(fields=["regular", "-game"], name="games_of_a_regular"),
        ),
        migrations.AddField(
            model_name="season",
            name="host",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="seasons",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="host",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="regular",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tallies",
                to="games.regular",
            ),
        ),
        migrations.AddField(
            model_name="tally",
            name="season",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.season",
                db_index=False,
            ),
        ),
        migrations.AddIndex(
            model_name="regular",
            index=models.Index(models.F("host"), models.F("search_key"), name="roster_by_name"),
        ),
        migrations.AddIndex(
            model_name="regular",
            index=models.Index(
                models.F("host"), condition=models.Q(("counted", False)), name="regulars_to_count"
            ),
        ),
        migrations.AddConstraint(
            model_name="knownphone",
            constraint=models.UniqueConstraint(
                models.F("regular"), models.F("device"), name="known_once"
            ),
        ),
        migrations.AddIndex(
            model_name="tally",
            index=models.Index(
                fields=["host", "season", "rules", "-wins", "-games", "regular"], name="standings"
            ),
        ),
    ]
