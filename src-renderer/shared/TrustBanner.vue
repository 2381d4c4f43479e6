<script setup lang="ts">
import { formatComparability, type TrustReport, UNTRUSTED_TITLE } from '../../src-main/presentation/trust'
import { replaceOptionNames } from './format'

defineProps<{ trust: TrustReport | null }>()
</script>

<template>
  <v-alert v-if="trust && (!trust.isTrusted || trust.warnings.length > 0)" type="warning">
    <p v-if="!trust.isTrusted">
      <strong>{{ UNTRUSTED_TITLE }}.</strong> {{ formatComparability(trust) }}
    </p>
    <p>{{ replaceOptionNames(trust.warnings.join(' ')) }}</p>
  </v-alert>
</template>
