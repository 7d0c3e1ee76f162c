### Around the lesson. Its steps are worded by the server, in ../lesson.ftl.

lesson-label = Lesson
lesson-progress = How much of the lesson is done
lesson-loading = Setting up the lesson…
lesson-next = Next
lesson-restart = Start the lesson again
lesson-leave = Leave the lesson
# In place of a step's heading, after some other move.
lesson-not-that = Not that one just now
