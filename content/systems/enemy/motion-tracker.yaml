name: Motion Tracker
text: Watches cone 7 until its next turn. It may Overwatch an enemy that steps into or within those cells.
