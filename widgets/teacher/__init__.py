"""The teacher's page: a plan for each lesson, its links and its paper."""
